// 'listening', send callbacks and 'close' are ticks; several messages come in one poll, with a drain after each.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const dgram = require('dgram');
const server = watch('server', dgram.createSocket('udp4'), 'listening message close');
const client = watch('client', dgram.createSocket('udp4'), 'listening message close');
server.on('message', (data, from) => String(data) === 'c' && server.send(`${from.family} ${from.size}`, from.port, from.address));
client.on('message', () => { client.close(); server.close(); });
server.bind(0, '127.0.0.1', () => {
  const { port } = server.address();
  client.send('a', port, '127.0.0.1', (error, size) => log('sent', error, size));
  client.send(['b', Buffer.from('b')], port, '127.0.0.1', (error, size) => log('sent', error, size));
  client.send(Buffer.from('xcx'), 1, 1, port, '127.0.0.1');
  watch('rival', dgram.createSocket('udp4'), 'error').on('error', function () { this.close(); }).bind(port, '127.0.0.1');
});
