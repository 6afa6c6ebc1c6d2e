// A connected socket sends with no address, and a datagram that is too large fails in its callback.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const dgram = require('dgram');
const server = watch('server', dgram.createSocket('udp4'), 'message').bind(0, '127.0.0.1', () => {
  const client = dgram.createSocket('udp4');
  client.connect(server.address().port, '127.0.0.1', () => {
    log('connected', client.remoteAddress().address);
    client.send(Buffer.alloc(70000), (error) => log(error.code));
    client.send('hi', () => client.close());
  });
  server.on('message', () => server.close(() => { try { server.close(); } catch (error) { log(error.code); } }));
});
