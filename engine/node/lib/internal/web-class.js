'use strict';
// What the classes that Node takes from the web platform have in common.

const { customInspect } = require('./symbols.js');

/**
 * Gives a class its string tag, and makes its members enumerable, as Web IDL has them.
 * @param {Function} Class
 */
function asWebClass(Class) {
  for (const key of Object.getOwnPropertyNames(Class.prototype)) {
    if (key !== 'constructor') Object.defineProperty(Class.prototype, key, { enumerable: true });
  }
  Object.defineProperty(Class.prototype, Symbol.toStringTag, { value: Class.name, configurable: true });
}

/**
 * Makes a web class whose instances are printed with the values of some of their getters.
 * @param {Function} Class
 * @param {string[]} keys
 * @param {(instance: object) => string} [prefixOf]
 */
function showAs(Class, keys, prefixOf = (instance) => `${instance.constructor.name} `) {
  asWebClass(Class);
  Object.defineProperty(Class.prototype, customInspect, {
    /**
     * @this {any}
     * @param {number | null} depth
     * @param {object} options
     * @param {(value: unknown, options: object) => string} inspect
     */
    value(depth, options, inspect) {
      if (depth !== null && depth < 0) return `[${this.constructor.name}]`;
      return prefixOf(this) + inspect(Object.fromEntries(keys.map((key) => [key, this[key]])), { ...options, depth });
    },
    writable: true,
    configurable: true,
  });
}

/**
 * @param {number} count how many arguments were passed
 * @param {string[]} names those that are required
 */
function requireArguments(count, ...names) {
  if (count < names.length) throw require('./errors.js').missingArgs(...names);
}

module.exports = { asWebClass, requireArguments, showAs };
