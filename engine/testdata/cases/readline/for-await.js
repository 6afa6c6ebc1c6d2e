// for await takes a line per microtask, and readline/promises answers with a promise.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const readline = require('readline/promises');
const { PassThrough } = require('stream');
(async () => {
  const input = new PassThrough();
  const rl = watch('rl', readline.createInterface({ input }), 'close');
  setImmediate(() => input.write('yes\n'));
  log(await rl.question('sure?'));
  await rl.question('again?', { signal: AbortSignal.abort() }).catch((error) => log(error.name));
  setImmediate(() => { input.end('a\nb\nc'); process.nextTick(log, 'tick'); });
  for await (const line of rl) log(line);
  log('done');
})();
