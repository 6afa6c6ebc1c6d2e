'use strict';

const { Event, stateOf: eventState } = require('./event.js');
const { EventTarget, defineEventHandler } = require('./event-target.js');
const { targetLimit } = require('./symbols.js');
const { validateAbortSignal, validateInteger } = require('./validate.js');
const { showAs } = require('./web-class.js');

const errors = () => require('./errors.js');

/**
 * @typedef {object} SignalState
 * @property {boolean} aborted
 * @property {unknown} reason
 * @property {Set<AbortSignal>} followers the signals from `AbortSignal.any` that this one aborts
 * @property {AbortSignal[]} [sources] for such a signal, the plain signals that it follows
 */

/** @type {WeakMap<object, SignalState>} */
const states = new WeakMap();

/** @param {object} signal */
function stateOf(signal) {
  const state = states.get(signal);
  if (!state) throw errors().invalidThis('AbortSignal');
  return state;
}

/**
 * @param {string} message
 * @param {string} name
 */
const domException = (message, name) => new (require('./dom-exception.js').DOMException)(message, name);
const defaultReason = () => domException('This operation was aborted', 'AbortError');

/** @returns {AbortSignal} */
function createSignal() {
  /** @type {any} */
  const signal = Reflect.construct(EventTarget, [], AbortSignal);
  if (byVersion({ 10: false, 22: true })) signal[targetLimit] = 0;
  states.set(signal, { aborted: false, reason: undefined, followers: new Set() });
  return signal;
}

/**
 * Every follower reads as aborted before any listener runs.
 * @param {AbortSignal} signal
 * @param {unknown} reason
 */
function abort(signal, reason) {
  if (signal.aborted) return;
  const affected = [signal, ...stateOf(signal).followers].filter((one) => !one.aborted);
  for (const one of affected) Object.assign(stateOf(one), { aborted: true, reason });
  for (const one of affected) {
    const event = new Event('abort');
    eventState(event).trusted = true;
    one.dispatchEvent(event);
  }
}

class AbortSignal extends EventTarget {
  constructor() {
    super();
    throw errors().illegalConstructor();
  }

  get aborted() {
    return stateOf(this).aborted;
  }

  get reason() {
    return stateOf(this).reason;
  }

  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }

  /** @param {unknown} [reason] */
  static abort(reason = defaultReason()) {
    const signal = createSignal();
    Object.assign(stateOf(signal), { aborted: true, reason });
    return signal;
  }

  /** @param {number} delay */
  static timeout(delay) {
    validateInteger(delay, 'delay', 0, 2 ** 32 - 1);
    const signal = createSignal();
    const abortOnTimeout = () =>
      abort(signal, domException('The operation was aborted due to timeout', 'TimeoutError'));
    require('../timers.js').setTimeout(abortOnTimeout, delay).unref();
    return signal;
  }

  /** @param {Iterable<AbortSignal>} signals */
  static any(signals) {
    if (typeof signals !== 'object' || !signals?.[Symbol.iterator]) {
      throw errors().codedError(TypeError, 'ERR_INVALID_ARG_TYPE', 'signals cannot be converted to sequence.');
    }
    const list = [...signals];
    list.forEach((one, i) => validateAbortSignal(one ?? null, `signals[${i}]`));
    const early = list.find((one) => one.aborted);
    if (early) return AbortSignal.abort(early.reason);
    const signal = createSignal();
    const sources = list.flatMap((one) => stateOf(one).sources ?? [one]);
    stateOf(signal).sources = sources;
    for (const source of sources) stateOf(source).followers.add(signal);
    return signal;
  }
}
defineEventHandler(AbortSignal.prototype, 'abort');
showAs(AbortSignal, ['aborted']);

class AbortController {
  #signal = createSignal();

  get signal() {
    return this.#signal;
  }

  /** @param {unknown} [reason] */
  abort(reason = defaultReason()) {
    abort(this.#signal, reason);
  }
}
showAs(AbortController, ['signal']);

module.exports = { AbortController, AbortSignal };
