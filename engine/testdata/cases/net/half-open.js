// With allowHalfOpen a socket can still write after its peer's end; without, that is EPIPE.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const net = require('net');
const server = net.createServer({ allowHalfOpen: true }, (socket) => {
  watch('S', socket, 'data end finish close').on('end', () => setImmediate(() => { log(socket.readyState); socket.end('late'); server.close(); }));
}).listen(0, '127.0.0.1', () => {
  const client = watch('C', net.connect(server.address().port, '127.0.0.1'), 'connect data end finish error close');
  log(client.readyState, client.pending, client.connecting);
  client.end('early');
  client.on('close', () => client.write('x', (error) => log(error.code, client.bytesRead, client.bytesWritten)));
});
