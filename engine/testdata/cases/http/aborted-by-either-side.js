// A request that is destroyed aborts the server's; a socket that the server destroys is a hang-up.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const http = require('http');
let request;
const server = http.createServer((req, res) => {
  watch('req', req, 'aborted error close');
  watch('res', res, 'finish close');
  if (req.url === '/client') request.destroy();
  if (req.url === '/server') req.socket.destroy();
  if (req.url === '/midway') res.write('part', () => res.destroy());
}).listen(0, '127.0.0.1', next);
const paths = ['/client', '/server', '/midway', '/early'];
function next() {
  const path = paths.shift();
  if (!path) return server.close();
  request = http.get({ host: '127.0.0.1', port: server.address().port, path, agent: false }, (res) => watch('response', res, 'data aborted error end close'));
  watch(path, request, 'error close').on('close', () => setImmediate(() => setImmediate(next)));
  if (path === '/early') request.abort();
}
