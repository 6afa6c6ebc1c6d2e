// Three clients connect in one poll; from libuv 1.45 the server accepts one per iteration.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const net = require('net');
let left = 3;
const server = net.createServer((socket) => { log('connection'); socket.end(); if (--left === 0) server.close(() => log('server closed')); });
server.listen(0, '127.0.0.1', () => {
  for (const name of 'ABC') watch(name, net.connect(server.address().port, '127.0.0.1'), 'connect end finish close').resume();
});
