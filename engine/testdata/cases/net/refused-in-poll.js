// A refused connection fails in the first poll, and a write that waited for it fails with it.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const net = require('net');
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close();
  const client = watch('C', net.connect(port, '127.0.0.1'), 'error close');
  client.on('error', (error) => log(error.message.replace(port, 'PORT'), client.destroyed));
  client.write('x', (error) => log('write callback', error.code));
});
