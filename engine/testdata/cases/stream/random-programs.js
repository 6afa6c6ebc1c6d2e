// Seeded random stream programs log each event, with the count of tick and microtask rounds before it.
const stream = require('stream');
const major = parseInt(process.versions.node, 10);
const [first = 1, count = 48] = process.argv.slice(2).map(Number);
const modern = major > 10;
let lines, state, ticks, hops, epoch = 0;
const random = (n) => { state = (state * 48271) % 2147483647; return (state >> 4) % n; };
const pick = (...items) => items[random(items.length)];
const show = (v) => v instanceof Error ? v.code || v.message : String(v);
const log = (...words) => lines.push(`${ticks}.${hops} ${words.map(show).join(' ')}`);
function mark() {
  const mine = ++epoch;
  ticks = hops = 0;
  const tick = () => { if (mine === epoch && ++ticks < 14) process.nextTick(tick); };
  const hop = () => { if (mine === epoch && ++hops < 40) Promise.resolve().then(hop); };
  process.nextTick(tick);
  Promise.resolve().then(hop);
}
const waiting = [];
const later = (f) => waiting.push(f);
const timing = () => pick((f) => f(), (f) => f(), process.nextTick, (f) => Promise.resolve().then(f), later);
const chunk = () => 'abcdef'.slice(0, 1 + random(5));
const mishap = () => modern && random(14) === 0 ? new Error('boom') : undefined;

function hook(name, what) {
  const when = timing();
  return (done) => { log(name, what); when(() => done(mishap())); };
}

function make(kind, name) {
  const options = { highWaterMark: pick(0, 1, 2, 4, 16, 16), objectMode: random(3) === 0 };
  const when = timing();
  if (modern && random(8) === 0) options.autoDestroy = false;
  if (modern && random(8) === 0) options.construct = hook(name, 'construct');
  if (random(4) === 0) { const run = timing(); options.destroy = (e, done) => { log(name, '_destroy', e); run(() => done(e)); }; }
  if (kind === 'Readable' || kind === 'Duplex') {
    let left = random(6);
    if (!options.objectMode && random(5) === 0) options.encoding = 'utf8';
    options.read = function () { log(name, '_read'); when(() => log(name, 'push', this.push(left-- > 0 ? chunk() : null))); };
  }
  if (kind === 'Writable' || kind === 'Duplex') {
    options.write = (data, encoding, done) => { log(name, '_write', data); when(() => done(mishap())); };
    if (random(4) === 0) options.writev = (all, done) => { log(name, '_writev', all.length); when(done); };
    if (random(3) === 0) options.final = hook(name, '_final');
    if (modern && random(4) === 0) options.allowHalfOpen = false;
  }
  if (kind === 'Transform') {
    options.transform = (data, encoding, done) => { log(name, '_transform', data); when(() => done(mishap(), pick(data, data, undefined))); };
    if (random(2)) options.flush = hook(name, '_flush');
  }
  return watch(kind === 'from' ? stream.Readable.from(items(name)) : new stream[kind](options), name);
}

function items(name) {
  let left = random(5);
  const step = () => { log(name, 'next'); return left-- > 0 ? { value: chunk(), done: false } : { done: true }; };
  const stop = () => { log(name, 'return'); return { done: true }; };
  if (random(2)) return { [Symbol.iterator]: () => ({ next: step, return: stop }) };
  return { [Symbol.asyncIterator]: () => ({ next: async () => step(), return: async () => stop() }) };
}

function watch(s, name) {
  for (const event of ['end', 'finish', 'close', 'drain', 'error', 'pause', 'resume', 'prefinish', 'unpipe']) {
    s.on(event, (value) => log(name, event, value instanceof Error ? value : ''));
  }
  return s;
}

const callback = (what) => random(2) ? (error) => log(what, 'callback', error) : undefined;
async function iterate(s, limit) {
  try {
    for await (const item of s) { log('item', item); if (--limit === 0) break; }
    log('loop over');
  } catch (error) { log('loop threw', error); }
}
const reads = [
  (s) => s.on('data', (data) => log('data', data)), (s) => s.on('data', (data) => log('data', data)),
  (s) => s.on('readable', () => { for (let data; (data = s.read()) !== null;) log('readable', data); }),
  (s) => s.once('readable', () => log('readable once')),
  (s) => log('read', s.read(pick(undefined, 0, 1, 3))), (s) => s.pause(), (s) => s.resume(),
  (s) => log('pushed', s.push(chunk())), (s) => s.unshift('u'),
  (s) => modern && iterate(s, pick(1, 2, 9)),
];
const writes = [
  (s) => log('write', s.write(chunk(), callback('write'))), (s) => log('write', s.write(chunk(), callback('write'))),
  (s) => log('write', s.write(chunk())), (s) => s.end(pick(undefined, 'z'), callback('end')),
  (s) => s.cork(), (s) => s.uncork(),
];
const ends = [(s) => s.destroy(pick(undefined, new Error('stop'))), (s) => modern && stream.finished(s, (error) => log('finished', error))];

function act(s, actions, times) {
  for (let i = 0; i < times; i++) {
    const index = random(actions.length);
    timing()(() => { log('act', index); actions[index](s); });
  }
}
const source = () => make(modern ? pick('Readable', 'Readable', 'from') : 'Readable', 'r');
const scenes = [
  () => act(source(), [...reads, ...ends], 1 + random(4)),
  () => act(make('Writable', 'w'), [...writes, ...writes, ...ends], 1 + random(7)),
  () => act(make(pick('Duplex', 'Transform', 'PassThrough'), 'd'), [...reads, ...writes, ...writes, ...ends], 2 + random(7)),
  () => {
    const head = source();
    const tail = random(2) ? head : head.pipe(make('Transform', 't'));
    const sink = tail.pipe(make('Writable', 'w'));
    if (random(4) === 0) tail.pipe(make('Writable', 'x'));
    if (random(4) === 0) act(pick(head, sink), [...ends, () => tail.unpipe(sink)], 1);
  },
  () => {
    const stages = [random(4) ? source() : items('i')];
    if (random(2)) stages.push(make(pick('Transform', 'PassThrough'), 't'));
    stages.push(random(5) ? make('Writable', 'w') : (input) => iterate(input, 9));
    stream.pipeline(...stages, (error) => log('pipeline', error));
    if (random(4) === 0 && stages[0].on) act(stages[0], ends, 1);
  },
  () => {
    const fn = pick((x) => { log('fn', x); return x.length > 2 && x; }, async (x) => { log('fn', x); return x.length > 2 && x; });
    let s = source();
    const middle = pick('', 'map', 'filter', 'take', 'drop');
    if (middle) s = watch(s[middle](/take|drop/.test(middle) ? 2 : fn), middle);
    const last = pick('toArray', 'toArray', 'forEach', 'some', 'every', 'find', 'reduce');
    s[last](last === 'toArray' ? undefined : fn).then((value) => log(last, value), (error) => log(last, error));
  },
];

process.on('uncaughtException', (error) => log('uncaught', error));
process.on('unhandledRejection', (error) => log('unhandled', error));
setImmediate(function run(seed) {
  if (seed === first + count) return;
  const scene = seed % (modern ? scenes.length : 4);
  lines = [];
  state = seed * 7919 + 13;
  random(2);
  later(scenes[scene]);
  (function settle(rounds) {
    if (waiting.length > 0 && rounds < 200) {
      setImmediate(settle, rounds + 1);
      mark();
      return waiting.shift()();
    }
    waiting.length = 0;
    console.log(`${seed} scene ${scene}: ${lines.join('|')}`);
    setImmediate(run, seed + 1);
  })(0);
}, first);
