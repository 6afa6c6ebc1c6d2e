'use strict';
// A passing assertion loads only this file. Messages and diffs are in internal/assert/.

const { lazyExports } = require('./internal/lazy.js');

/** @typedef {string | Error | undefined} Message */

const failure = () => require('./internal/assert/failure.js');
const errors = () => require('./internal/errors.js');

/** @param {import('./internal/deep-equal.js').Mode} mode */
const deeply = (mode) => (/** @type {unknown} */ a, /** @type {unknown} */ b) =>
  require('./internal/deep-equal.js').deepEqual(a, b, mode);

/**
 * @param {unknown} a
 * @param {unknown} b
 */
// oxlint-disable-next-line eqeqeq -- the legacy assertions are defined by ==
const looselyEqual = (a, b) => a == b || Object.is(a, b);

/**
 * @param {string} name
 * @param {(actual: unknown, expected: unknown) => boolean} test
 */
function comparison(name, test, operator = name) {
  const wanted = !name.startsWith('not');
  /**
   * @param {unknown} actual
   * @param {unknown} expected
   * @param {Message} [message]
   */
  function compare(actual, expected, message) {
    if (arguments.length < 2) throw errors().missingArgs('actual', 'expected');
    if (test(actual, expected) !== wanted) throw failure().failed({ actual, expected, message, operator });
  }
  return Object.defineProperty(compare, 'name', { value: name });
}

/** @param {any[]} args the value, then a message */
function ok(...args) {
  if (!args[0]) throw failure().notTruthy(args);
}

/** @param {any[]} args */
function strict(...args) {
  ok(...args);
}

const strictForms = {
  strictEqual: comparison('strictEqual', Object.is),
  notStrictEqual: comparison('notStrictEqual', Object.is),
  deepStrictEqual: comparison('deepStrictEqual', deeply('strict')),
  notDeepStrictEqual: comparison('notDeepStrictEqual', deeply('strict')),
  partialDeepStrictEqual: comparison('partialDeepStrictEqual', deeply('partial')),
};

for (const variant of [ok, strict]) {
  Object.assign(variant, strictForms, { ok, strict });
  lazyExports(variant, [
    [failure, 'AssertionError fail ifError'],
    [
      () => require('./internal/assert/expectations.js'),
      'throws rejects doesNotThrow doesNotReject match doesNotMatch',
    ],
  ]);
  for (const name of ['Assert', 'CallTracker']) {
    Object.defineProperty(variant, name, {
      get: () => binding('refusal').refuse(`assert.${name}`),
      configurable: true,
    });
  }
}

Object.assign(strict, {
  equal: strictForms.strictEqual,
  notEqual: strictForms.notStrictEqual,
  deepEqual: strictForms.deepStrictEqual,
  notDeepEqual: strictForms.notDeepStrictEqual,
});

module.exports = /** @type {any} */ (
  Object.assign(ok, {
    equal: comparison('equal', looselyEqual, '=='),
    notEqual: comparison('notEqual', looselyEqual, '!='),
    deepEqual: comparison('deepEqual', deeply('loose')),
    notDeepEqual: comparison('notDeepEqual', deeply('loose')),
  })
);
