// A kept-alive socket goes back to the agent a tick after 'end', and a queued request takes it.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const http = require('http');
const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((req, res) => { log('request', req.url); res.write('a'); setImmediate(() => res.end('b')); });
server.on('connection', (socket) => socket.setNoDelay());
watch('server', server, 'connection close').listen(0, '127.0.0.1', () => {
  const get = (path, then) => watch(path, http.get({ host: '127.0.0.1', port: server.address().port, path, agent }, (res) => {
    watch(`${path} response`, res, 'data end close').on('end', then);
  }), 'socket finish close');
  get('/1', () => {});
  get('/2', () => setImmediate(() => {
    log('idle', Object.keys(agent.freeSockets).length);
    get('/3', () => setImmediate(() => { agent.destroy(); server.close(); }));
  }));
});
