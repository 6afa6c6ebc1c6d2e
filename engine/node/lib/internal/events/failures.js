'use strict';
// What an EventEmitter does when something goes wrong.

const { codedError } = require('../errors.js');

/** @param {unknown} value an emitted 'error' that is not an Error */
function unhandledError(value) {
  let text;
  try {
    text = require('../inspect.js').inspect(value);
  } catch {
    text = String(value);
  }
  const error = codedError(Error, 'ERR_UNHANDLED_ERROR', `Unhandled error. (${text})`);
  error.context = value;
  return error;
}

/**
 * @param {object} emitter
 * @param {string | symbol} type
 * @param {number} count
 * @param {number} limit
 */
function warnOfLeak(emitter, type, count, limit) {
  const target = require('../inspect.js').inspect(emitter, { depth: -1 });
  const where = byVersion({ 10: '.', 18: ` to ${target}.`, 20: ` to ${target}. MaxListeners is ${limit}.` });
  const warning = new Error(
    `Possible EventEmitter memory leak detected. ${count} ${String(type)} listeners added${where} ` +
      'Use emitter.setMaxListeners() to increase limit',
  );
  require('../../process.js').emitWarning(Object.assign(warning, { name: 'MaxListenersExceededWarning', emitter, type, count }));
}

/**
 * Routes the rejection of an async listener's promise to the emitter.
 * @param {any} emitter
 * @param {any} result what the listener returned
 * @param {string | symbol} name
 * @param {unknown[]} args
 * @param {symbol} capturing the emitter's switch for this feature
 */
function captureRejection(emitter, result, name, args, capturing) {
  /** @param {unknown} error */
  function report(error) {
    const handler = emitter[Symbol.for('nodejs.rejection')];
    if (typeof handler === 'function') {
      handler.call(emitter, error, name, ...args);
      return;
    }
    // An 'error' listener that rejects as well must not start an endless round.
    const before = emitter[capturing];
    emitter[capturing] = false;
    try {
      emitter.emit('error', error);
    } finally {
      emitter[capturing] = before;
    }
  }

  try {
    const { then } = result;
    if (typeof then !== 'function') return;
    then.call(result, undefined, (/** @type {unknown} */ error) =>
      binding('scheduler').nextTick("emit 'error'", report, error),
    );
  } catch (error) {
    emitter.emit('error', error);
  }
}

module.exports = { captureRejection, unhandledError, warnOfLeak };
