'use strict';
// The loader makes an ES module's namespace from a proxy, which must not show as one.

const { customInspect } = require('./symbols.js');

const { kindOf, proxyParts } = binding('values');

/** @param {any} value */
function isNamespace(value) {
  const [target] = kindOf(value) === 'Proxy' ? proxyParts(value) : [];
  if (!target || kindOf(target) !== 'Object' || Object.getPrototypeOf(target) !== null) return false;
  return Object.isSealed(target) && Object.getOwnPropertyDescriptor(target, Symbol.toStringTag)?.value === 'Module';
}

/** @type {WeakMap<object, any>} One for each namespace, so that a module which exports itself is seen as a cycle. */
const snapshots = new WeakMap();

/**
 * A plain object with the exports as they are now.
 * @param {any} namespace
 */
function snapshotOf(namespace) {
  const snapshot = snapshots.get(namespace) ?? Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } });
  snapshots.set(namespace, snapshot);
  for (const name of Object.getOwnPropertyNames(namespace)) {
    try {
      snapshot[name] = namespace[name];
    } catch {
      snapshot[name] = { [customInspect]: () => '<uninitialized>' };
    }
  }
  return snapshot;
}

module.exports = { isNamespace, snapshotOf };
