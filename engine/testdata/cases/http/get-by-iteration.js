// A GET with no agent takes three polls, and the messages' own events are ticks.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const http = require('http');
const server = http.createServer((req, res) => {
  log('request');
  watch('req', req, 'end close');
  watch('res', res, 'finish close').end('hello');
}).on('connection', (socket) => watch('S', socket, 'close')).listen(0, '127.0.0.1', () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port, agent: false });
  watch('request', request, 'socket finish response close').on('close', () => server.close());
  request.on('socket', (socket) => watch('C', socket, 'connect close')).on('response', (response) => watch('response', response, 'data end close'));
});
