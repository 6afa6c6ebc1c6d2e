// Destroying a socket with unread data resets the peer; with none, the peer sees 'end'.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const net = require('net');
const server = net.createServer({ pauseOnConnect: true }, (socket) => {
  watch('S', socket, 'error close');
  setImmediate(() => setImmediate(() => socket.destroy(Object.assign(new Error(), { code: 'MINE' }))));
}).listen(0, '127.0.0.1', () => {
  const noisy = watch('noisy', net.connect(server.address().port, '127.0.0.1'), 'connect end error close');
  noisy.write('unread');
  noisy.on('close', () => watch('quiet', net.connect(server.address().port, '127.0.0.1'), 'connect end error close').on('close', () => server.close()));
});
