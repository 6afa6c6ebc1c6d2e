'use strict';
// The scheduler carries one context from where a callback is scheduled to where it runs.
// Here that context is a map from each AsyncLocalStorage to its store.

const { refuseAll } = require('./internal/refuse-all.js');
const { validateFunction, validateString } = require('./internal/validate.js');

const { getContext, setContext } = binding('scheduler');
const stores = () => /** @type {Map<object, unknown> | undefined} */ (getContext());

/**
 * @param {unknown} context
 * @param {Function} callback
 * @param {unknown} self
 * @param {unknown[]} args
 */
function within(context, callback, self, args) {
  const outer = getContext();
  setContext(context);
  try {
    return Reflect.apply(callback, self, args);
  } finally {
    setContext(outer);
  }
}

let lastAsyncId = 1;

class AsyncResource {
  #context = getContext();
  #id = ++lastAsyncId;

  /** @param {string} type */
  constructor(type) {
    validateString(type, 'type');
  }

  /** @param {Function} callback @param {unknown} [self] @param {...unknown} args */
  runInAsyncScope(callback, self, ...args) {
    return within(this.#context, callback, self, args);
  }

  /** @param {Function} callback @param {unknown} [self] */
  bind(callback, self) {
    validateFunction(callback, 'fn');
    const context = this.#context;
    /** @this {unknown} @param {...unknown} args */
    function bound(...args) {
      return within(context, callback, self === undefined ? this : self, args);
    }
    return Object.defineProperty(bound, 'length', { value: callback.length });
  }

  /** @param {Function} callback @param {string} [type] @param {unknown} [self] */
  static bind(callback, type, self) {
    return new AsyncResource(type ?? 'bound-anonymous-fn').bind(callback, self);
  }

  emitDestroy() {
    return this;
  }

  asyncId() {
    return this.#id;
  }

  triggerAsyncId() {
    return binding('refusal').refuse('AsyncResource.triggerAsyncId');
  }
}

class AsyncLocalStorage {
  #defaultValue;
  #name;

  /** @param {{ defaultValue?: unknown, name?: string }} [options] */
  constructor(options = {}) {
    this.#defaultValue = options.defaultValue;
    this.#name = `${options.name ?? ''}`;
  }

  get name() {
    return this.#name;
  }

  /** @param {Function} callback */
  static bind(callback) {
    return AsyncResource.bind(callback);
  }

  static snapshot() {
    const context = getContext();
    return (/** @type {Function} */ callback, /** @type {unknown[]} */ ...args) => within(context, callback, undefined, args);
  }

  getStore() {
    return stores()?.has(this) ? stores()?.get(this) : this.#defaultValue;
  }

  /** @param {unknown} store */
  enterWith(store) {
    setContext(new Map(stores()).set(this, store));
  }

  /** @param {unknown} store @param {Function} callback @param {...unknown} args */
  run(store, callback, ...args) {
    // Only this storage is restored: what the callback entered in another one stays.
    const outer = this.getStore();
    this.enterWith(store);
    try {
      return Reflect.apply(callback, null, args);
    } finally {
      this.enterWith(outer);
    }
  }

  /** @param {Function} callback @param {...unknown} args */
  exit(callback, ...args) {
    return this.run(undefined, callback, ...args);
  }

  disable() {
    const others = new Map(stores());
    others.delete(this);
    setContext(others);
  }
}

module.exports = { AsyncLocalStorage, AsyncResource };
refuseAll(module.exports, 'async_hooks', 'createHook executionAsyncId executionAsyncResource triggerAsyncId');
