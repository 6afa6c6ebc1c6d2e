'use strict';
// Between callbacks and promises.

const { validateFunction } = require('../validate.js');

const custom = Symbol.for('nodejs.util.promisify.custom');
/** On a function whose callback gets several values: their names, as in `fs.read`'s `['bytesRead', 'buffer']`. */
const resultNames = Symbol.for('loopscope.promisify.resultNames');

/**
 * @param {Function} promised
 * @returns {any}
 */
const markAsPromised = (promised) => Object.defineProperty(promised, custom, { value: promised, configurable: true });

/** @param {any} original */
function promisify(original) {
  validateFunction(original, 'original');
  if (original[custom]) {
    validateFunction(original[custom], 'util.promisify.custom');
    return markAsPromised(original[custom]);
  }
  /** @type {string[] | undefined} */
  const names = original[resultNames];

  /**
   * @this {unknown}
   * @param {unknown[]} args
   */
  function promised(...args) {
    return new Promise((resolve, reject) => {
      const returned = original.call(
        this,
        ...args,
        (/** @type {unknown} */ error, /** @type {unknown[]} */ ...values) => {
          if (error) reject(error);
          else
            resolve(
              names && values.length > 1 ? Object.fromEntries(names.map((name, i) => [name, values[i]])) : values[0],
            );
        },
      );
      if (returned instanceof Promise && byVersion({ 10: false, 22: true })) {
        process.emitWarning(
          'Calling promisify on a function that returns a Promise is likely a mistake.',
          'DeprecationWarning',
          'DEP0174',
        );
      }
    });
  }
  Object.setPrototypeOf(promised, Object.getPrototypeOf(original));
  return Object.defineProperties(markAsPromised(promised), Object.getOwnPropertyDescriptors(original));
}
promisify.custom = custom;

/**
 * A callback tells failure by a truthy first argument, so a falsy reason needs an error around it.
 * @param {unknown} reason
 */
function asError(reason) {
  if (reason) return reason;
  return Object.assign(
    require('../errors.js').codedError(Error, 'ERR_FALSY_VALUE_REJECTION', 'Promise was rejected with falsy value'),
    { reason },
  );
}

/** @param {Function} original */
function callbackify(original) {
  validateFunction(original, 'original');
  const { nextTick } = binding('scheduler');

  /**
   * @this {unknown}
   * @param {any[]} args
   */
  function callbackified(...args) {
    const last = args.pop();
    validateFunction(last, 'last argument');
    const callback = last.bind(this);
    // The callback runs in a tick, so that what it throws is an exception and not a rejection.
    original.apply(this, args).then(
      (/** @type {unknown} */ value) => nextTick('callbackify', callback, null, value),
      (/** @type {unknown} */ reason) => nextTick('callbackify', callback, asError(reason)),
    );
  }
  return Object.defineProperties(callbackified, {
    ...Object.getOwnPropertyDescriptors(original),
    length: { value: original.length + 1, configurable: true },
    name: { value: `${original.name}Callbackified`, configurable: true },
  });
}

module.exports = { callbackify, promisify, resultNames };
