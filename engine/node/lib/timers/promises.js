'use strict';

const { Immediate, Timeout, cancelImmediate } = require('../internal/timers/schedule.js');

const errors = () => require('../internal/errors.js');
const checksDelay = byVersion({ 10: false, 20: true });

/** @typedef {{ signal?: any, ref?: boolean }} Options */

/**
 * @param {Options} options
 * @param {unknown} [delay]
 */
function checkArguments(options, delay) {
  const validate = require('../internal/validate.js');
  if (checksDelay && delay !== undefined) validate.validateNumber(delay, 'delay');
  validate.validateObject(options, 'options');
  validate.validateAbortSignal(options.signal, 'options.signal');
  if (options.ref !== undefined) validate.validateBoolean(options.ref, 'options.ref');
  if (options.signal?.aborted) throw abortedBy(options.signal);
}

/** @param {{ reason: unknown }} signal */
const abortedBy = (signal) => new (errors().AbortError)(undefined, { cause: signal.reason });

/** @param {any} signal @param {() => void} listener */
const onAbort = (signal, listener) => require('../internal/events/listeners.js').listenForAbort(signal, listener);

/**
 * @param {Options | undefined} options
 * @param {unknown} delay
 * @param {(resolve: Function, ref: boolean) => () => void} start returns what cancels it
 */
function cancellable(options, delay, start) {
  try {
    if (options !== undefined || (delay !== undefined && typeof delay !== 'number')) checkArguments(options === undefined ? {} : options, delay);
  } catch (error) {
    return Promise.reject(error);
  }
  const { signal, ref = true } = options ?? {};
  let stopListening = () => {};
  const settled = new Promise((resolve, reject) => {
    const cancel = start(resolve, ref);
    if (!signal) return;
    stopListening = onAbort(signal, () => {
      cancel();
      reject(abortedBy(signal));
    });
  });
  if (!signal) return settled;
  // With a signal, Node's promise settles five hops later than without.
  return new Promise((resolve, reject) => {
    settled.then().finally(stopListening).then(resolve, reject);
  });
}

/**
 * @param {unknown} [delay]
 * @param {unknown} [value]
 * @param {Options} [options]
 */
function setTimeout(delay, value, options = undefined) {
  return cancellable(options, delay, (resolve, ref) => {
    const timeout = new Timeout('setTimeout', resolve, delay, { args: [value], ref, name: 'resolve' });
    return () => timeout.close();
  });
}

/**
 * @param {unknown} [value]
 * @param {Options} [options]
 */
function setImmediate(value, options = undefined) {
  return cancellable(options, undefined, (resolve, ref) => {
    const immediate = new Immediate('setImmediate', resolve, { args: [value], name: 'resolve' });
    if (!ref) immediate.unref();
    return () => cancelImmediate(immediate);
  });
}

/**
 * @param {unknown} [delay]
 * @param {unknown} [value]
 * @param {Options} [options]
 */
function setInterval(delay, value, options = {}) {
  const { AsyncGenerator, awaiting } = require('../internal/async-generator.js');
  function* rounds() {
    checkArguments(options, delay);
    const { signal, ref = true } = options;
    let owed = 0;
    /** @type {((outcome?: unknown) => void) | undefined} */
    let resume;
    const interval = new Timeout('setInterval', () => (owed++, resume?.()), delay, { repeat: true, ref, name: 'next round' });
    const stopListening = signal && onAbort(signal, () => (interval.close(), resume?.(Promise.reject(abortedBy(signal)))));
    try {
      while (!signal?.aborted) {
        if (owed === 0) yield awaiting(new Promise((resolve) => (resume = (outcome) => ((resume = undefined), resolve(outcome)))));
        for (; owed > 0; owed--) yield value;
      }
      throw abortedBy(signal);
    } finally {
      interval.close();
      stopListening?.();
    }
  }
  return new AsyncGenerator(rounds());
}

class Scheduler {
  constructor() {
    throw errors().illegalConstructor();
  }

  yield() {
    if (this !== scheduler) throw errors().invalidThis('Scheduler');
    return setImmediate();
  }

  /**
   * @param {unknown} delay
   * @param {Options} [options]
   */
  wait(delay, options) {
    if (this !== scheduler) throw errors().invalidThis('Scheduler');
    return setTimeout(delay, undefined, options);
  }
}

/** @type {Scheduler} */
const scheduler = Object.create(Scheduler.prototype);

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
