'use strict';
// Timeout and Immediate objects. The lists and their order are the engine's.

const native = binding('timers');

const MAX_DELAY = 2 ** 31 - 1;
const dispose = /** @type {{ dispose?: symbol }} */ (Symbol).dispose ?? Symbol.for('nodejs.dispose');
const customInspect = Symbol.for('nodejs.util.inspect.custom');
const NO_CALLBACK = byVersion({ 10: null, 26: undefined });
const idOutlivesFiring = byVersion({ 10: true, 20: false });

/** Timeouts that have been turned into numbers, which `clearTimeout` also takes. */
const timeoutsById = /** @type {Map<string, Timeout>} */ (new Map());
// The main script has the first id.
let lastId = 1;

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

/** @type {(timer: unknown) => void} */
let cancelTimeout;
/** @type {(immediate: unknown) => void} */
let cancelImmediate;

class Timeout {
  #timer;
  #refed;
  #id = ++lastId;

  /**
   * @param {string} api what the trace says was called
   * @param {Function} callback
   * @param {unknown} delay
   * @param {{ args?: unknown[], repeat?: boolean, ref?: boolean, name?: string }} options `name` stands for a callback of the library's
   */
  constructor(api, callback, delay, { args, repeat = false, ref = true, name }) {
    this._idleTimeout = toDelay(delay);
    this._idleStart = 0;
    /** @type {Function | null | undefined} */
    this._onTimeout = callback;
    this._timerArgs = args?.length ? args : undefined;
    this._repeat = repeat ? this._idleTimeout : null;
    this._destroyed = false;
    this.#refed = ref;
    this.#timer = native.setTimer(this, api, name ?? callback, this._idleTimeout, ref);
  }

  refresh() {
    native.refreshTimer(this.#timer);
    return this;
  }

  unref() {
    return Timeout.#setRef(this, false);
  }

  ref() {
    return Timeout.#setRef(this, true);
  }

  /** Node lets these methods be borrowed by any object. @param {Timeout} timeout @param {boolean} ref */
  static #setRef(timeout, ref) {
    if (#timer in timeout) native.refTimer(timeout.#timer, (timeout.#refed = ref));
    return timeout;
  }

  hasRef() {
    return #refed in this ? this.#refed : undefined;
  }

  close() {
    cancelTimeout(this);
    return this;
  }

  [dispose]() {
    cancelTimeout(this);
  }

  [Symbol.toPrimitive]() {
    timeoutsById.set(`${this.#id}`, this);
    return this.#id;
  }

  /** @param {number} _depth @param {object} options @param {Function} inspect */
  [customInspect](_depth, options, inspect) {
    if (!(#timer in this)) return this;
    const known = { id: this.#id, refed: this.#refed, hasPrimitive: timeoutsById.has(`${this.#id}`), neighbours: native.neighbours(this.#timer) };
    return inspect(require('./printed.js').printedTimeout(this, known), { ...options, depth: 0, customInspect: false });
  }

  static {
    cancelTimeout = (timer) => {
      if (typeof timer === 'number' || typeof timer === 'string') {
        const found = timeoutsById.get(`${timer}`);
        if (idOutlivesFiring || !found?._destroyed) cancelTimeout(found);
      } else if (typeof timer === 'object' && timer !== null && #timer in timer) {
        timer._onTimeout = NO_CALLBACK;
        if (!timer._destroyed) timer._idleTimeout = -1;
        if (timeoutsById.size > 0) timeoutsById.delete(`${timer.#id}`);
        native.clearTimer(timer.#timer);
      }
    };
  }
}

class Immediate {
  #immediate;
  #refed = true;
  #id = ++lastId;

  /**
   * @param {string} api
   * @param {Function} callback
   * @param {{ args?: unknown[], name?: string }} options
   */
  constructor(api, callback, { args, name }) {
    /** @type {Function | null | undefined} */
    this._onImmediate = callback;
    this._argv = args?.length ? args : undefined;
    this._destroyed = false;
    this.#immediate = native.setImmediate(this, api, name ?? callback);
  }

  ref() {
    native.refImmediate(this.#immediate, (this.#refed = true));
    return this;
  }

  unref() {
    native.refImmediate(this.#immediate, (this.#refed = false));
    return this;
  }

  hasRef() {
    return this.#refed && !this._destroyed;
  }

  [dispose]() {
    cancelImmediate(this);
  }

  /** @param {number} depth @param {object} options @param {Function} inspect */
  [customInspect](depth, options, inspect) {
    if (!(#immediate in this)) return this;
    const printed = require('./printed.js').printedImmediate(this, this.#id, this._destroyed ? null : this.#refed);
    return inspect(printed, { ...options, depth, customInspect: false });
  }

  static {
    cancelImmediate = (immediate) => {
      if (typeof immediate !== 'object' || !immediate || !(#immediate in immediate) || immediate._destroyed) return;
      immediate._destroyed = true;
      immediate._onImmediate = NO_CALLBACK;
      native.clearImmediate(immediate.#immediate);
    };
  }
}

/** @param {() => void} callback */
function queueMicrotask(callback) {
  checkCallback(callback);
  native.queueMicrotask(callback);
}

module.exports = { Immediate, Timeout, cancelImmediate, cancelTimeout, checkCallback, queueMicrotask };
