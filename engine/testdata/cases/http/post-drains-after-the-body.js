// A small POST is one poll: 'request', its ticks, 'data', its promises, 'end'.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const http = require('http');
const server = http.createServer((req, res) => {
  log('request', req.headers['content-length'], req.headers['transfer-encoding']);
  process.nextTick(log, 'tick');
  Promise.resolve().then(() => log('promise'));
  watch('req', req, 'data end close').on('end', () => watch('res', res, 'finish close').end());
}).listen(0, '127.0.0.1', () => {
  const post = (then) => http.request({ host: '127.0.0.1', port: server.address().port, method: 'POST', agent: false }, (res) => res.resume().on('end', then));
  post(() => {
    const chunked = post(() => server.close());
    chunked.write('one', () => log('wrote one'));
    chunked.end('two', () => log('ended'));
  }).end('whole');
});
