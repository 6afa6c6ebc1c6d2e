'use strict';
// A run must repeat exactly, so nothing is ever seen to be collected. The language allows that.

/** @param {unknown} value */
const canBeWeak = (value) => Object(value) === value || (typeof value === 'symbol' && Symbol.keyFor(value) === undefined);

class WeakRef {
  #target;

  /** @param {unknown} target */
  constructor(target) {
    if (!canBeWeak(target)) throw new TypeError(`Invalid WeakRef constructor: invalid target ${String(target)}`);
    this.#target = target;
  }

  deref() {
    return this.#target;
  }
}

class FinalizationRegistry {
  /** @type {Set<unknown>} */
  #tokens = new Set();

  /** @param {unknown} cleanup */
  constructor(cleanup) {
    if (typeof cleanup !== 'function') throw new TypeError('FinalizationRegistry: cleanup must be callable');
  }

  /**
   * @param {unknown} target
   * @param {unknown} held
   * @param {unknown} [token]
   */
  register(target, held, token = undefined) {
    if (!canBeWeak(target)) throw new TypeError('FinalizationRegistry.prototype.register: invalid target');
    if (target === held) throw new TypeError('FinalizationRegistry.prototype.register: target and holdings must not be same');
    if (token !== undefined) this.#tokens.add(token);
  }

  /** @param {unknown} token */
  unregister(token) {
    return this.#tokens.delete(token);
  }
}

for (const { prototype, name } of [WeakRef, FinalizationRegistry]) {
  Object.defineProperty(prototype, Symbol.toStringTag, { value: name, configurable: true });
}

module.exports = { WeakRef, FinalizationRegistry };
