// Strict, loose and partial comparison agree with Node on every pair of these values.
const assert = require('assert');
const { isDeepStrictEqual } = require('util');
class Point { a = 1; }
const values = () => {
  const cycle = { a: 1 };
  cycle.self = cycle;
  return [
    0, -0, NaN, '1', 1, null, undefined, {}, { a: 1 }, { a: '1' }, { a: 1, b: undefined }, new Point(), { __proto__: null, a: 1 }, cycle,
    { [Symbol.for('s')]: 1 }, [], [1], ['1'], [1, 2], [2, 1], [, 1], [undefined, 1], Object.assign([1], { a: 1 }), new Set([1]), new Set(['1']),
    new Set([{ a: 1 }, 1]), new Map([[1, { a: 1 }]]), new Map([[{}, 1]]), new Date(0), new Date(1), /a/, /a/g, Object(1), Object('1'),
    new Error('a'), new Error('b'), new TypeError('a'), new Error('a', { cause: 1 }), Uint8Array.of(1), Buffer.of(1), Int8Array.of(1),
    Float64Array.of(0), Float64Array.of(-0), new ArrayBuffer(1), new WeakMap(), Promise.resolve(), new URL('http://a/'), new URL('http://b/'), new Proxy([1], {}),
  ];
};
const passes = (check) => (a, b) => {
  try {
    check(a, b, new Error());
    return true;
  } catch {
    return false;
  }
};
const checks = [isDeepStrictEqual, passes(assert.deepEqual), passes(assert.partialDeepStrictEqual)];
const others = values();
values().forEach((a, i) => console.log(i, checks.map((check) => others.flatMap((b, j) => (check(a, b) ? j : [])).join()).join(' | ')));
