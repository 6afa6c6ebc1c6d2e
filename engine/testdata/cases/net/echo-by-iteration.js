// A loopback echo takes five iterations, with 'finish' in the pending phase and 'close' in the close phase.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const net = require('net');
const server = net.createServer((socket) => {
  watch('S', socket, 'data end finish close').on('data', (data) => socket.write(data, () => log('S wrote'))).on('close', () => server.close());
});
watch('server', server, 'listening connection close').listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => client.write('hi', () => log('C wrote')));
  watch('C', client, 'connect ready data end finish close').on('data', () => client.end());
});
log('address', server.address());
