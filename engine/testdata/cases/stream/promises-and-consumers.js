// pipeline takes generators, can be aborted, and the consumers collect a stream.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const { Readable, Writable } = require('stream');
const { pipeline, finished } = require('stream/promises');
const consumers = require('stream/consumers');
(async () => {
  const sink = () => new Writable({ write(chunk, encoding, done) { log('wrote', String(chunk)); setImmediate(done); } });
  await pipeline(Readable.from(['a', 'b']), async function* (source) { for await (const x of source) yield x.toUpperCase(); }, sink());
  log(await pipeline(async function* () { yield 1; yield 2; }, async (source) => { let sum = 0; for await (const n of source) sum += n; return sum; }));
  const controller = new AbortController();
  setImmediate(() => controller.abort());
  await pipeline(new Readable({ read() {} }), sink(), { signal: controller.signal }).catch((error) => log(error.name));
  await finished(sink().destroy()).catch((error) => log(error.code));
  log(await consumers.json(Readable.from(['{"a"', ':1}'])), await consumers.text(Readable.from(['x'])), await consumers.buffer(Readable.from(['y'])));
  log(await Readable.from([1, 2]).flatMap((n) => [n, n]).toArray());
})();
