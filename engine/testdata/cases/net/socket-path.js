// A path binds at once, and its connections are made in the first poll.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const net = require('net');
const server = net.createServer((socket) => watch('S', socket, 'data end finish close').pipe(socket));
watch('server', server, 'listening connection close').listen('./echo.sock');
log(server.address());
net.createServer().listen('./echo.sock').on('error', (error) => log(error.message));
watch('C', net.connect('./echo.sock'), 'connect data end finish close').on('close', () => server.close()).end('hi');
