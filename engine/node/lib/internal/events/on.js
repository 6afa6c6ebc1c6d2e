'use strict';

const { invalidArgType } = require('../errors.js');
const { validateAbortSignal, validateInteger, validateObject } = require('../validate.js');
const { abortedBy, listen, listenForAbort } = require('./listeners.js');

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {string[]} [close] events that end the iteration
 * @property {number} [highWaterMark] the emitter is paused while more events than this wait
 * @property {number} [lowWaterMark]
 * @property {number} [highWatermark] an older spelling
 * @property {number} [lowWatermark]
 */

const end = () => ({ value: undefined, done: true });

/**
 * An async iterator over an emitter's events.
 * @param {any} emitter
 * @param {string | symbol} name
 * @param {Options} options
 * @param {(args: unknown[]) => unknown} toValue
 */
function iterateEvents(emitter, name, options, toValue) {
  validateObject(options, 'options');
  const { signal } = options;
  validateAbortSignal(signal, 'options.signal');
  if (signal?.aborted) throw abortedBy(signal);
  const high = options.highWaterMark ?? options.highWatermark ?? Number.MAX_SAFE_INTEGER;
  const low = options.lowWaterMark ?? options.lowWatermark ?? 1;
  validateInteger(high, 'options.highWaterMark', 1);
  validateInteger(low, 'options.lowWaterMark', 1);

  /** @type {unknown[]} */
  const unread = [];
  /** @type {{ resolve(result: object): void, reject(error: unknown): void }[]} */
  const readers = [];
  /** @type {unknown} */
  let failure;
  let paused = false;
  let closed = false;

  /** @param {unknown[]} args */
  function deliver(...args) {
    const value = toValue(args);
    const reader = readers.shift();
    if (reader) {
      reader.resolve({ value, done: false });
    } else if (unread.push(value) > high && !paused) {
      paused = true;
      emitter.pause();
    }
  }

  /** @param {unknown} error */
  function fail(error) {
    const reader = readers.shift();
    if (reader) reader.reject(error);
    else failure = error;
    close();
  }

  function close() {
    closed = true;
    if (byVersion({ 10: false, 24: true })) paused = false;
    for (const stop of stops.splice(0).reverse()) stop();
    for (const reader of readers.splice(0)) reader.resolve(end());
    return Promise.resolve(end());
  }

  const stops = [listen(emitter, name, deliver)];
  if (name !== 'error' && typeof emitter.on === 'function') stops.push(listen(emitter, 'error', fail));
  for (const closing of options.close ?? []) stops.push(listen(emitter, closing, close));
  if (signal) stops.push(listenForAbort(signal, () => fail(abortedBy(signal))));

  return {
    next() {
      if (unread.length > 0) {
        const value = unread.shift();
        if (paused && unread.length < low) {
          emitter.resume();
          paused = false;
        }
        return Promise.resolve({ value, done: false });
      }
      if (failure) {
        const rejected = Promise.reject(failure);
        failure = undefined;
        return rejected;
      }
      return closed ? close() : new Promise((resolve, reject) => readers.push({ resolve, reject }));
    },
    return: close,
    /** @param {unknown} error */
    throw(error) {
      if (!(error instanceof Error)) throw invalidArgType('EventEmitter.AsyncIterator', 'Error', error);
      fail(error);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/**
 * `events.on`.
 * @param {any} emitter
 * @param {string | symbol} name
 * @param {Options} [options]
 */
function on(emitter, name, options = {}) {
  return iterateEvents(emitter, name, options, (args) => args);
}

module.exports = { iterateEvents, on };
