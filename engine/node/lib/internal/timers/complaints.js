'use strict';
// The errors and warnings of the scheduling functions.

const { codedError, invalidArgType } = require('../errors.js');
const process = require('../../process.js');

const hasOwnCallbackError = byVersion({ 10: true, 18: false });
const warnsOfOddDelays = byVersion({ 10: false, 24: true });

/**
 * @param {unknown} callback
 * @returns {never}
 */
function rejectCallback(callback) {
  if (hasOwnCallbackError) throw codedError(TypeError, 'ERR_INVALID_CALLBACK', 'Callback must be a function');
  throw invalidArgType('callback', 'function', callback);
}

const givenOnce = new Set();

/** @param {number} delay one that is too large, negative or NaN */
function warnOfDelay(delay) {
  const replaced = '\nTimeout duration was set to 1.';
  if (delay > 0) {
    process.emitWarning(`${delay} does not fit into a 32-bit signed integer.${replaced}`, 'TimeoutOverflowWarning');
    return;
  }
  const [name, fault] = delay < 0 ? ['TimeoutNegativeWarning', 'is a negative number'] : ['TimeoutNaNWarning', 'is not a number'];
  if (warnsOfOddDelays && !givenOnce.has(name)) {
    givenOnce.add(name);
    process.emitWarning(`${delay} ${fault}.${replaced}`, name);
  }
}

module.exports = { rejectCallback, warnOfDelay };
