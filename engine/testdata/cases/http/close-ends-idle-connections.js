// From Node 20 the default agent keeps its connection, and server.close() closes it.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const http = require('http');
const server = http.createServer((req, res) => res.end(req.headers.connection)).on('connection', (socket) => watch('S', socket, 'close'));
watch('server', server, 'close').listen(0, '127.0.0.1', () => {
  http.get(`http://127.0.0.1:${server.address().port}/`, (res) => {
    watch('C', res.socket, 'close');
    watch('response', res, 'data end').on('end', () => server.close());
  });
});
