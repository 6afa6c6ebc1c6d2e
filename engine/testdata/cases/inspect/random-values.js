// Seeded random values print as in Node, under random options. Change SEED and COUNT to search for differences.
const { inspect } = require('util');
const SEED = 1;
const COUNT = 120;

let state = SEED;
const below = (n) => (state = (state * 48271) % 2147483647) % n;
const pick = (...choices) => choices[below(choices.length)];
const times = (n, make) => Array.from({ length: n }, make);

class Point {}
class Registry extends Map {}
class Stack extends Array {}
class TimeoutError extends Error {}

const word = () => pick('a', 'tick', 'two words', "it's", `"it's"`, 'цикл', '事件循环', '😀', 'line\nbreak', '\t\x01\\', '\ud800', '', 'x'.repeat(below(40)), 'long line\n'.repeat(below(10)));
const number = () => pick(below(10), below(1000), -below(1e7), below(1000) / 8, -0, NaN, 1e21);
const primitive = () => pick(word, word, number, number, () => pick(null, undefined, true, 12345n, Symbol('s')))();
const key = () => pick('a', 'b', 'id', 'name', 'callback', 'two words', '7', '$x', 'ключ', Symbol('k'), 'k'.repeat(1 + below(20)));

function error() {
  const made = new (pick(Error, TypeError, TimeoutError))(pick('boom', '', 'two\nlines'));
  made.stack = String(made) + pick('', '\n    at main (/app/main.js:1:1)');
  return made;
}

function value(depth, ancestors) {
  if (depth === 0 || below(4) === 0) return primitive();
  if (ancestors.length > 0 && below(15) === 0) return pick(...ancestors);
  const inner = (parent) => value(depth - 1, parent ? [...ancestors, parent] : ancestors);
  const fill = (target, count = below(5)) => {
    times(count, () => Reflect.set(target, key(), inner(target)));
    return target;
  };
  const rarely = (target) => (below(5) === 0 ? fill(target, 1) : target);
  const list = () => times(below(9), () => inner());
  return pick(
    () => fill({}),
    () => fill({}),
    () => fill(pick(new Point(), Object.create(null), Object.create(Object.create(null)), Object.create({ [Symbol.toStringTag]: 'Tag' }))),
    () => rarely(list()),
    () => rarely(Stack.from(list())),
    () => times(pick(7, 17, 30, 101), pick(number, () => below(100), () => 'w'.repeat(below(9)), () => '字'.repeat(below(4)))),
    () => Object.assign(new Array(below(12)), { [below(12)]: inner() }),
    () => rarely(new (pick(Map, Registry))(times(below(4), () => [inner(), inner()]))),
    () => rarely(new Set(list())),
    () => pick(new Map([[1, inner()], [2, 3]]), new Set(list()))[pick('keys', 'values', 'entries')](),
    () => Promise.resolve(inner()),
    () => rarely(pick(function named() {}, () => {}, async function load() {}, function* steps() {}, class A {}, class B extends Point {}).valueOf()),
    () => rarely(pick(new Date(below(1e9) * 1000), new Date(NaN), /a+\//gi, Object(1), Object(true), Object(2n), new WeakSet())),
    () => pick(Uint8Array, Float64Array).from(times(below(20), () => below(300))),
    () => pick(new ArrayBuffer(below(6)), new DataView(new ArrayBuffer(2)), Buffer.from(word()), Object('boxed')),
    () => rarely(error()),
    () => Object.defineProperty(error(), 'cause', { value: inner() }),
    () => Object.defineProperty(fill({}), 'accessor', { enumerable: true, ...pick({ get: () => 1 }, { get: () => [1], set() {} }, { set() {} }) }),
    () => new Proxy(fill({}), {}),
  )();
}

for (let i = 0; i < COUNT; i++) {
  const options = pick(
    {}, {}, {}, { depth: pick(0, 4, null) }, { compact: pick(true, false, 1) }, { breakLength: pick(30, 120, Infinity) }, { colors: true },
    { sorted: true }, { getters: true, showProxy: true }, { maxArrayLength: 3, maxStringLength: 5 }, { numericSeparator: true },
  );
  console.log(i, JSON.stringify(options), inspect(value(3, []), options));
}
