'use strict';
// The EventEmitter itself. `process` is one, so every run may load this file: whatever is
// not needed to listen and emit is in internal/events/ and loads on first use.

const { validateBoolean, validateFunction, validateNumber } = require('./internal/validate.js');

/** @typedef {((...args: any[]) => any) & { listener?: Listener }} Listener */
/** @typedef {string | symbol} EventName */

const CAN_CAPTURE = byVersion({ 10: false, 18: true });
const HAS_SHAPE_MODE = byVersion({ 10: false, 20: true });

const errorMonitor = Symbol('events.errorMonitor');
const capturesRejections = Symbol('kCapture');
const keepsShape = Symbol('shapeMode');
let defaultMaxListeners = 10;

const failures = () => require('./internal/events/failures.js');

/**
 * A name maps to one function, or to an array of several: libraries read `_events` and rely on that.
 * @this {any}
 * @param {{ captureRejections?: boolean }} [options]
 */
function EventEmitter(options) {
  /** @type {any} */ (EventEmitter).init.call(this, options);
}

/**
 * @this {any}
 * @param {{ captureRejections?: boolean }} [options]
 */
function init(options) {
  const inherited = this._events === undefined || this._events === Object.getPrototypeOf(this)._events;
  if (inherited) forgetAll(this);
  if (HAS_SHAPE_MODE) this[keepsShape] = !inherited;
  this._maxListeners ||= undefined;
  const capture = options?.captureRejections;
  if (capture) validateBoolean(capture, 'options.captureRejections');
  if (CAN_CAPTURE) this[capturesRejections] = capture || prototype[capturesRejections];
}

/** @param {any} emitter */
function forgetAll(emitter) {
  emitter._events = Object.create(null);
  emitter._eventsCount = 0;
}

/**
 * @param {any} emitter
 * @param {EventName} name
 */
function forget(emitter, name) {
  emitter._eventsCount--;
  if (emitter[keepsShape]) emitter._events[name] = undefined;
  else if (emitter._eventsCount === 0) forgetAll(emitter);
  else delete emitter._events[name];
}

/**
 * A copy, so that a listener may add and remove others during an emit.
 * @param {any} emitter
 * @param {EventName} name
 * @returns {Listener[]}
 */
function stored(emitter, name) {
  const entry = emitter._events?.[name];
  if (entry === undefined) return [];
  return typeof entry === 'function' ? [entry] : entry.slice();
}

/** @param {Listener} listener */
const unwrap = (listener) => (typeof listener.listener === 'function' ? listener.listener : listener);

/**
 * @param {any} emitter
 * @param {EventName} name
 * @param {Listener} listener
 * @param {'push' | 'unshift'} insert
 */
function add(emitter, name, listener, insert) {
  validateFunction(listener, 'listener');
  if (emitter._events === undefined) forgetAll(emitter);
  if (emitter._events.newListener !== undefined) emitter.emit('newListener', name, unwrap(listener));

  let entry = emitter._events[name];
  if (entry === undefined) {
    emitter._events[name] = listener;
    emitter._eventsCount++;
    return emitter;
  }
  if (typeof entry === 'function') entry = emitter._events[name] = [entry];
  entry[insert](listener);
  const limit = emitter._maxListeners ?? defaultMaxListeners;
  if (limit > 0 && entry.length > limit && !entry.warned) {
    entry.warned = true;
    failures().warnOfLeak(emitter, name, entry.length, limit);
  }
  return emitter;
}

/**
 * @param {any} emitter
 * @param {EventName} name
 * @param {Listener} listener
 */
function onlyOnce(emitter, name, listener) {
  validateFunction(listener, 'listener');
  let fired = false;
  /** @param {unknown[]} args */
  function onceWrapper(...args) {
    if (fired) return undefined;
    emitter.removeListener(name, wrapper);
    fired = true;
    return Reflect.apply(listener, emitter, args);
  }
  // Bound only for its name, which shows when an emitter is printed.
  const wrapper = Object.assign(onceWrapper.bind(emitter), { listener });
  return wrapper;
}

/** @type {Record<EventName, any> & ThisType<any>} */
const members = {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,

  /** @param {number} limit */
  setMaxListeners(limit) {
    validateNumber(limit, 'setMaxListeners', 0);
    this._maxListeners = limit;
    return this;
  },

  getMaxListeners() {
    return this._maxListeners ?? defaultMaxListeners;
  },

  emit(/** @type {EventName} */ name, /** @type {unknown[]} */ ...args) {
    if (name === 'error') {
      const handled = this._events?.error !== undefined;
      if (this._events?.[errorMonitor] !== undefined) this.emit(errorMonitor, ...args);
      if (!handled) throw args[0] instanceof Error ? args[0] : failures().unhandledError(args[0]);
    }
    const listeners = stored(this, name);
    for (let i = 0; i < listeners.length; i++) {
      const result = Reflect.apply(listeners[i], this, args);
      if (result !== undefined && result !== null && this[capturesRejections]) {
        failures().captureRejection(this, result, name, args, capturesRejections);
      }
    }
    return listeners.length > 0;
  },

  addListener(/** @type {EventName} */ name, /** @type {Listener} */ listener) {
    return add(this, name, listener, 'push');
  },

  on: undefined,

  prependListener(/** @type {EventName} */ name, /** @type {Listener} */ listener) {
    return add(this, name, listener, 'unshift');
  },

  once(/** @type {EventName} */ name, /** @type {Listener} */ listener) {
    this.on(name, onlyOnce(this, name, listener));
    return this;
  },

  prependOnceListener(/** @type {EventName} */ name, /** @type {Listener} */ listener) {
    this.prependListener(name, onlyOnce(this, name, listener));
    return this;
  },

  removeListener(/** @type {EventName} */ name, /** @type {Listener} */ listener) {
    validateFunction(listener, 'listener');
    const listeners = stored(this, name);
    const index = listeners.findLastIndex((one) => one === listener || one.listener === listener);
    if (index < 0) return this;

    const events = this._events;
    if (listeners.length === 1) forget(this, name);
    else if (listeners.length === 2) events[name] = listeners[1 - index];
    else events[name].splice(index, 1);
    if (events.removeListener !== undefined) {
      this.emit('removeListener', name, listeners.length === 1 ? unwrap(listeners[0]) : listener);
    }
    return this;
  },

  off: undefined,

  removeAllListeners(/** @type {EventName} */ name) {
    const events = this._events;
    if (events === undefined) return this;
    const observed = events.removeListener !== undefined;
    if (arguments.length === 0) {
      if (observed) {
        // The observers go last, so that they hear of all the others.
        const names = Reflect.ownKeys(events).filter((key) => key !== 'removeListener');
        for (const key of [...names, 'removeListener']) this.removeAllListeners(key);
      }
      forgetAll(this);
    } else if (observed) {
      for (const listener of stored(this, name).reverse()) this.removeListener(name, listener);
    } else if (events[name] !== undefined) {
      forget(this, name);
    }
    return this;
  },

  listeners(/** @type {EventName} */ name) {
    return stored(this, name).map(unwrap);
  },

  rawListeners(/** @type {EventName} */ name) {
    return stored(this, name);
  },

  listenerCount(/** @type {EventName} */ name, /** @type {Listener | undefined} */ listener) {
    const listeners = stored(this, name);
    if (listener === undefined || listener === null) return listeners.length;
    return listeners.filter((one) => one === listener || one.listener === listener).length;
  },

  eventNames() {
    if (!(this._eventsCount > 0)) return [];
    return Reflect.ownKeys(this._events).filter((name) => this._events[name] !== undefined);
  },
};

/** @type {any} */
const prototype = Object.assign(EventEmitter.prototype, members, {
  on: members.addListener,
  off: members.removeListener,
});
Object.defineProperty(prototype, capturesRejections, { value: false, writable: true });

const statics = {
  EventEmitter,
  init,
  errorMonitor,
  captureRejectionSymbol: Symbol.for('nodejs.rejection'),
  usingDomains: false,

  get defaultMaxListeners() {
    return defaultMaxListeners;
  },
  set defaultMaxListeners(limit) {
    validateNumber(limit, 'defaultMaxListeners', 0);
    defaultMaxListeners = limit;
  },
  get captureRejections() {
    return prototype[capturesRejections];
  },
  set captureRejections(capture) {
    validateBoolean(capture, 'EventEmitter.captureRejections');
    prototype[capturesRejections] = capture;
  },
  get EventEmitterAsyncResource() {
    return require('./internal/events/async-resource.js');
  },
};
Object.defineProperties(EventEmitter, Object.getOwnPropertyDescriptors(statics));

require('./internal/lazy.js').lazyExports(EventEmitter, [
  [() => require('./internal/events/once.js'), 'once'],
  [() => require('./internal/events/on.js'), 'on'],
  [
    () => require('./internal/events/listeners.js'),
    'addAbortListener getEventListeners getMaxListeners setMaxListeners listenerCount',
  ],
]);

module.exports = /** @type {import('./types/events.js').EventEmitterClass} */ (/** @type {unknown} */ (EventEmitter));
