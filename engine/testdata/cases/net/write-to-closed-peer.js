// The first write to a peer that has gone succeeds; the answer to it fails the next.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const net = require('net');
const server = net.createServer((socket) => { socket.destroy(); server.close(); }).listen(0, '127.0.0.1', () => {
  const client = net.connect({ port: server.address().port, host: '127.0.0.1', allowHalfOpen: true });
  watch('C', client, 'end error close').resume().on('end', () => {
    client.write('a', (first) => {
      log('first', Boolean(first));
      setImmediate(() => client.write('b', (second) => log('second', second.code)));
    });
  });
});
