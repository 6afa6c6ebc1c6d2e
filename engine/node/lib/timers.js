'use strict';

const { Immediate, Timeout, cancelImmediate, cancelTimeout, checkCallback } = require('./internal/timers/schedule.js');

/**
 * @param {Function} callback
 * @param {unknown} [after]
 * @param {...unknown} args
 */
function setTimeout(callback, after, ...args) {
  checkCallback(callback);
  return new Timeout('setTimeout', callback, after, { args });
}

/**
 * @param {Function} callback
 * @param {unknown} [repeat]
 * @param {...unknown} args
 */
function setInterval(callback, repeat, ...args) {
  checkCallback(callback);
  return new Timeout('setInterval', callback, repeat, { args, repeat: true });
}

/**
 * @param {Function} callback
 * @param {...unknown} args
 */
function setImmediate(callback, ...args) {
  checkCallback(callback);
  return new Immediate('setImmediate', callback, { args });
}

/** @param {unknown} timer */
function clearTimeout(timer) {
  cancelTimeout(timer);
}

/** @param {unknown} timer */
function clearInterval(timer) {
  cancelTimeout(timer);
}

/** @param {unknown} immediate */
function clearImmediate(immediate) {
  cancelImmediate(immediate);
}

const promises = () => require('./timers/promises.js');
const promisified = Symbol.for('nodejs.util.promisify.custom');
Object.defineProperty(setTimeout, promisified, { get: () => promises().setTimeout, enumerable: true });
Object.defineProperty(setImmediate, promisified, { get: () => promises().setImmediate, enumerable: true });

const timers = { setTimeout, clearTimeout, setImmediate, clearImmediate, setInterval, clearInterval };
module.exports = Object.defineProperty(timers, 'promises', { get: promises, enumerable: true, configurable: true });
