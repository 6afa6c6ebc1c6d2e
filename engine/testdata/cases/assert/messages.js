// A failed assertion explains itself in Node's words.
const assert = require('assert');
const range = (n, changed) => Array.from({ length: n }, (_, i) => (i === changed ? -1 : i));
const throwing = (value) => () => { throw value; };
const attempts = [
  () => assert(1 > 2),
  () => assert.ok([].includes(')'), undefined),
  () => assert.ok(0, 'own words'),
  () => assert.ok(),
  () => assert.ok(false, new RangeError('own error')),
  () => assert.equal(1, 2),
  () => assert.notEqual(1, '1'),
  () => assert.strictEqual(1),
  () => assert.strictEqual(1, 2),
  () => assert.strictEqual(1, 2, 'own words'),
  () => assert.strictEqual(0, -0),
  () => assert.strictEqual('timeout first', 'timeout last'),
  () => assert.strictEqual(123456789, 123456780),
  () => assert.strictEqual('a\nb', 'a\nc'),
  () => assert.strictEqual({}, {}),
  () => assert.strictEqual({ a: 1 }, { a: 2 }),
  () => assert.strictEqual([], undefined),
  () => assert.strictEqual(() => {}, Math.max),
  () => assert.notStrictEqual(1, 1),
  () => assert.notStrictEqual('a long text', 'a long text'),
  () => assert.deepStrictEqual(['tick', 'promise', 'timer'], ['promise', 'tick', 'timer']),
  () => assert.deepStrictEqual({ a: 1, b: { c: [1] } }, { a: 1, b: { c: [1, 2] }, d: null }),
  () => assert.deepStrictEqual(range(30, 15), range(30)),
  () => assert.deepStrictEqual(range(9, 5), range(9)),
  () => assert.deepStrictEqual([], {}),
  () => assert.deepStrictEqual(new Map([[1, 2]]), new Map([[1, 3]])),
  () => assert.deepStrictEqual(new Error('a'), new TypeError('a')),
  () => assert.deepStrictEqual([1], [2], 'own words'),
  () => assert.notDeepStrictEqual({ a: 1 }, { a: 1 }),
  () => assert.deepEqual({ a: 1 }, { a: 2 }),
  () => assert.notDeepEqual({ a: 1 }, { a: '1' }),
  () => assert.notDeepEqual([], []),
  () => assert.partialDeepStrictEqual({ a: 1, b: 2 }, { a: 2 }),
  () => assert.strict.equal(1, '1'),
  () => assert.fail(),
  () => assert.fail('own words'),
  () => assert.ifError(new Error('left over')),
  () => assert.ifError(0),
  () => assert.match('abc', /d/),
  () => assert.match(1, /d/),
  () => assert.doesNotMatch('abc', /b/),
  () => assert.throws(() => {}),
  () => assert.throws(() => {}, TypeError, 'own words'),
  () => assert.throws(throwing(new Error('x')), TypeError),
  () => assert.throws(throwing(new Error('x')), /y/),
  () => assert.throws(throwing(new Error('x')), { message: /x/, code: 'E' }),
  () => assert.throws(throwing(new Error('x')), () => false),
  () => assert.throws(throwing(1), { a: 1 }),
  () => assert.throws(throwing(new Error('x')), 'x'),
  () => assert.throws(throwing(new Error('x')), 5),
  () => assert.throws('not a function'),
  () => assert.doesNotThrow(throwing(new Error('x'))),
  () => assert.doesNotThrow(throwing(new Error('x')), TypeError),
  () => assert.rejects(async () => {}),
  () => assert.rejects(() => 1),
  () => assert.rejects(1),
  () => assert.doesNotReject(Promise.reject(new Error('x'))),
];
(async () => {
  for (const attempt of attempts) {
    try {
      await attempt();
      console.log('passed');
    } catch (error) {
      console.log(`${error}`, [error.generatedMessage, error.operator]);
    }
  }
  const error = new assert.AssertionError({ actual: [[1]], expected: 2, operator: '==' });
  error.stack = error.stack.split('\n    at')[0];
  console.log(error);
})();
