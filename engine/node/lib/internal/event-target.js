'use strict';
// EventTarget, and the variant with `on` and `emit` that message ports extend.

const { CustomEvent, Event, stateOf, states } = require('./event.js');
const { targetLimit, targetListeners, targetWarned, unstoppable } = require('./symbols.js');
const { validateAbortSignal, validateString } = require('./validate.js');
const { requireArguments, showAs } = require('./web-class.js');

const errors = () => require('./errors.js');

/** @typedef {InstanceType<typeof Event>} AnyEvent */

/**
 * @typedef {object} Registration
 * @property {any} callback a function, or an object with `handleEvent`
 * @property {boolean} capture
 * @property {boolean} once
 * @property {boolean} passive
 * @property {boolean} unstoppable
 * @property {boolean} nodeStyle it gets the emitted value in place of an Event
 * @property {boolean} [removed]
 */

/** A subclass's optional method `(type, count)`, called after a listener is added or removed. */
const listenersChanged = Symbol('listenersChanged');
/** A NodeEventTarget's method `(type, value)`, which makes the Event that web-style listeners get from `emit`. */
const createEvent = Symbol('createEvent');
const nodeStyle = Symbol('nodeStyle');

/**
 * The list is replaced, never changed, so a dispatch can walk it while listeners come and go.
 * @param {any} target
 * @param {string} type
 * @returns {Registration[]}
 */
function registrations(target, type) {
  if (target?.[targetListeners] === undefined) throw errors().invalidThis('EventTarget');
  return target[targetListeners].get(type) ?? [];
}

/**
 * @param {any} target
 * @param {string} type
 * @param {Registration[]} list
 */
function store(target, type, list) {
  if (list.length > 0) target[targetListeners].set(type, list);
  else target[targetListeners].delete(type);
  target[listenersChanged]?.(type, list.length);
}

/**
 * @param {any} target
 * @param {string} type
 * @param {(registration: Registration) => boolean} matches
 */
function unregister(target, type, matches) {
  const list = registrations(target, type);
  const leaving = list.filter(matches);
  for (const registration of leaving) registration.removed = true;
  if (leaving.length > 0)
    store(
      target,
      type,
      list.filter(({ removed }) => !removed),
    );
}

/**
 * @param {unknown} callback
 * @returns {boolean} false for null and undefined, which are ignored
 */
function isListener(callback) {
  if (callback === undefined || callback === null) return false;
  if (Object(callback) !== callback) throw errors().invalidArgType('listener', 'EventListener', callback);
  return true;
}

/**
 * @param {string} name
 * @param {string} message
 * @param {object} details
 */
const warn = (name, message, details) => process.emitWarning(Object.assign(new Error(message), { name }, details));

/**
 * @param {any} target
 * @param {string} type
 * @param {number} count
 */
function checkForLeak(target, type, count) {
  const limit = target[targetLimit];
  if (limit === 0 || count <= limit || target[targetWarned]) return;
  target[targetWarned] = true;
  const name = require('./inspect.js').inspect(target, { depth: -1 });
  const message =
    `Possible EventTarget memory leak detected. ${count} ${type} listeners added to ${name}. ` +
    `MaxListeners is ${limit}. Use events.setMaxListeners() to increase limit`;
  warn('MaxListenersExceededWarning', message, { target, type, count });
}

/**
 * A listener's failure does not stop the dispatch: it becomes an uncaught exception in a tick.
 * @param {unknown} error
 */
function throwLater(error) {
  binding('scheduler').nextTick("throw a listener's error", () => {
    throw error;
  });
}

/**
 * @param {object} target
 * @param {string} type
 * @param {() => AnyEvent} makeEvent called only if a web-style listener needs the event
 * @param {unknown} value
 */
function dispatch(target, type, makeEvent, value) {
  /** @type {AnyEvent | undefined} */
  let event;
  let queue = registrations(target, type);
  for (let i = 0; i < queue.length; i++) {
    // Node looks one listener ahead, so it reaches those added during the dispatch, unless the last one added them.
    const current = registrations(target, type);
    if (current !== queue) queue = [...new Set([...queue, ...current])];
    const registration = queue[i];
    const { callback, passive } = registration;
    if (!registration.nodeStyle) event ??= makeEvent();
    const state = event && Object.assign(stateOf(event), { target, dispatching: true, passive });
    if (registration.removed || (state?.stopped && !registration.unstoppable)) continue;
    if (registration.once) unregister(target, type, (other) => other === registration);
    try {
      const argument = registration.nodeStyle ? value : event;
      const result =
        typeof callback === 'function' ? callback.call(target, argument) : callback.handleEvent?.(argument);
      if (typeof result?.then === 'function') result.then(undefined, throwLater);
    } catch (error) {
      throwLater(error);
    }
  }
  if (event) Object.assign(stateOf(event), { dispatching: false, passive: false });
}

class EventTarget {
  constructor() {
    Object.defineProperties(this, {
      [targetListeners]: { value: new Map() },
      [targetLimit]: { value: require('../events.js').defaultMaxListeners, writable: true },
      [targetWarned]: { value: false, writable: true },
    });
  }

  /**
   * @param {string} type
   * @param {any} callback
   * @param {any} [options]
   */
  addEventListener(type, callback, options = undefined) {
    const list = registrations(this, `${type}`);
    requireArguments(arguments.length, 'type', 'listener');
    const settings = typeof options === 'boolean' ? { capture: options } : (options ?? {});
    if (Object(settings) !== settings) throw errors().invalidArgType('options', 'object', options);
    const { signal } = settings;
    validateAbortSignal(signal, 'options.signal');
    if (!isListener(callback)) {
      warn('AddEventListenerArgumentTypeWarning', `addEventListener called with ${callback} which has no effect.`, {
        target: this,
        type,
      });
      return;
    }
    const capture = Boolean(settings.capture);
    if (signal?.aborted || list.some((other) => other.callback === callback && other.capture === capture)) return;
    signal?.addEventListener('abort', () => this.removeEventListener(type, callback, { capture }), {
      once: true,
      [unstoppable]: true,
    });

    checkForLeak(this, `${type}`, list.length + 1);
    store(this, `${type}`, [
      ...list,
      {
        callback,
        capture,
        once: Boolean(settings.once),
        passive: Boolean(settings.passive),
        unstoppable: Boolean(settings[unstoppable]),
        nodeStyle: Boolean(settings[nodeStyle]),
      },
    ]);
  }

  /**
   * @param {string} type
   * @param {any} callback
   * @param {any} [options]
   */
  removeEventListener(type, callback, options = undefined) {
    requireArguments(arguments.length, 'type', 'listener');
    const capture = options === true || options?.capture === true;
    if (isListener(callback))
      unregister(this, `${type}`, (other) => other.callback === callback && other.capture === capture);
  }

  /** @param {AnyEvent} event */
  dispatchEvent(event) {
    requireArguments(arguments.length, 'event');
    const state = states.get(event);
    if (!state) throw errors().invalidArgType('event', 'Event', event);
    if (state.dispatching)
      throw errors().codedError(Error, 'ERR_EVENT_RECURSION', `The event "${state.type}" is already being dispatched`);
    state.target = this;
    dispatch(this, state.type, () => event, event);
    return !state.prevented;
  }
}
showAs(EventTarget, []);

/**
 * Defines the attribute `on<type>`. Its listener keeps the place it got when it was first set.
 * @param {object} prototype
 * @param {string} type
 */
function defineEventHandler(prototype, type) {
  /** @type {WeakMap<object, { handler: any, listener: Function }>} */
  const slots = new WeakMap();
  Object.defineProperty(prototype, `on${type}`, {
    get() {
      return slots.get(this)?.handler ?? null;
    },
    set(handler) {
      const slot = slots.get(this) ?? {
        handler,
        listener: (/** @type {AnyEvent} */ event) => slots.get(this)?.handler.call(this, event),
      };
      slots.set(this, Object.assign(slot, { handler }));
      this[typeof handler === 'function' ? 'addEventListener' : 'removeEventListener'](type, slot.listener);
    },
    enumerable: true,
    configurable: true,
  });
}

/** @typedef {(...args: any[]) => unknown} Listener */

class NodeEventTarget extends EventTarget {
  on(/** @type {string} */ type, /** @type {Listener} */ listener) {
    this.addEventListener(type, listener, { [nodeStyle]: true });
    return this;
  }

  once(/** @type {string} */ type, /** @type {Listener} */ listener) {
    this.addEventListener(type, listener, { [nodeStyle]: true, once: true });
    return this;
  }

  off(/** @type {string} */ type, /** @type {Listener} */ listener) {
    this.removeEventListener(type, listener);
    return this;
  }

  addListener(/** @type {string} */ type, /** @type {Listener} */ listener) {
    return this.on(type, listener);
  }

  removeListener(/** @type {string} */ type, /** @type {Listener} */ listener) {
    return this.off(type, listener);
  }

  removeAllListeners(/** @type {string | undefined} */ type) {
    for (const name of type === undefined ? this.eventNames() : [type]) unregister(this, name, () => true);
    return this;
  }

  emit(/** @type {string} */ type, /** @type {unknown} */ value) {
    validateString(type, 'type');
    const isHeard = this.listenerCount(type) > 0;
    dispatch(
      this,
      type,
      () => /** @type {any} */ (this)[createEvent]?.(type, value) ?? new CustomEvent(type, { detail: value }),
      value,
    );
    return isHeard;
  }

  /** @returns {string[]} */
  eventNames() {
    return [.../** @type {any} */ (this)[targetListeners].keys()];
  }

  listenerCount(/** @type {string} */ type) {
    return registrations(this, `${type}`).length;
  }

  getMaxListeners() {
    return Reflect.get(this, targetLimit);
  }

  setMaxListeners(/** @type {number} */ limit) {
    require('../events.js').setMaxListeners(limit, this);
  }
}

module.exports = {
  CustomEvent,
  Event,
  EventTarget,
  NodeEventTarget,
  createEvent,
  defineEventHandler,
  listenersChanged,
};
