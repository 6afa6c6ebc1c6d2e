'use strict';
// Timeout and Immediate objects. The lists and their order are the engine's.

const native = binding('timers');

const MAX_DELAY = 2 ** 31 - 1;
const dispose = /** @type {{ dispose?: symbol }} */ (Symbol).dispose ?? Symbol.for('nodejs.dispose');
const refed = Symbol('refed');

/** Timeouts that have been turned into numbers, which `clearTimeout` also takes. */
const timeoutsById = /** @type {Map<string, Timeout>} */ (new Map());
let lastId = 0;

/** @param {unknown} callback */
function checkCallback(callback) {
  if (typeof callback !== 'function') require('./complaints.js').rejectCallback(callback);
}

/** @param {any} given */
function toDelay(given) {
  const delay = given === undefined ? 1 : given * 1;
  if (delay >= 1 && delay <= MAX_DELAY) return delay;
  if (!(delay >= 0 && delay < 1)) require('./complaints.js').warnOfDelay(delay);
  return 1;
}

class Timeout {
  #timer;
  #id = 0;

  /**
   * @param {string} api what the trace says was called
   * @param {Function} callback
   * @param {unknown} delay
   * @param {{ args?: unknown[], repeat?: boolean, ref?: boolean, name?: string }} options `name` stands for a callback of the library's
   */
  constructor(api, callback, delay, { args, repeat = false, ref = true, name }) {
    this._idleTimeout = toDelay(delay);
    this._idleStart = 0;
    /** @type {Function | null} */
    this._onTimeout = callback;
    this._timerArgs = args?.length ? args : undefined;
    this._repeat = repeat ? this._idleTimeout : null;
    this._destroyed = false;
    this[refed] = ref;
    this.#timer = native.setTimer(this, api, name ?? callback, this._idleTimeout, ref);
  }

  refresh() {
    native.refreshTimer(this.#timer);
    return this;
  }

  unref() {
    native.refTimer(this.#timer, (this[refed] = false));
    return this;
  }

  ref() {
    native.refTimer(this.#timer, (this[refed] = true));
    return this;
  }

  hasRef() {
    return this[refed];
  }

  close() {
    this._onTimeout = null;
    if (!this._destroyed) this._idleTimeout = -1;
    if (this.#id) timeoutsById.delete(`${this.#id}`);
    native.clearTimer(this.#timer);
    return this;
  }

  [dispose]() {
    this.close();
  }

  [Symbol.toPrimitive]() {
    if (!this.#id) timeoutsById.set(`${(this.#id = ++lastId)}`, this);
    return this.#id;
  }

  /** @param {unknown} timer */
  static clear(timer) {
    const found = typeof timer === 'object' ? timer : /^(number|string)$/.test(typeof timer) && timeoutsById.get(`${timer}`);
    if (found && #timer in found) Timeout.prototype.close.call(found);
  }
}

class Immediate {
  #immediate;

  /**
   * @param {string} api
   * @param {Function} callback
   * @param {{ args?: unknown[], name?: string }} options
   */
  constructor(api, callback, { args, name }) {
    /** @type {Function | null} */
    this._onImmediate = callback;
    this._argv = args?.length ? args : undefined;
    this._destroyed = false;
    this[refed] = true;
    this.#immediate = native.setImmediate(this, api, name ?? callback);
  }

  unref() {
    native.refImmediate(this.#immediate, (this[refed] = false));
    return this;
  }

  ref() {
    native.refImmediate(this.#immediate, (this[refed] = true));
    return this;
  }

  hasRef() {
    return this[refed] && !this._destroyed;
  }

  [dispose]() {
    Immediate.clear(this);
  }

  /** @param {unknown} immediate */
  static clear(immediate) {
    if (typeof immediate !== 'object' || !immediate || !(#immediate in immediate) || immediate._destroyed) return;
    immediate._destroyed = true;
    immediate._onImmediate = null;
    native.clearImmediate(immediate.#immediate);
  }
}

/** @param {() => void} callback */
function queueMicrotask(callback) {
  checkCallback(callback);
  native.queueMicrotask(callback);
}

module.exports = { Immediate, Timeout, checkCallback, queueMicrotask };
