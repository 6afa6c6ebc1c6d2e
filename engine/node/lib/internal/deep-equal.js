'use strict';
// Structural comparison for `assert` and `util.isDeepStrictEqual`.

const { chargeForValue, checkNesting, every } = require('./nesting.js');

const { kindOf } = binding('values');

/** @typedef {'strict' | 'loose' | 'partial'} Mode in `partial`, the actual value may hold more than the expected one */

const COMPARED_BY_IDENTITY = /Function$|^(?:Class|WeakMap|WeakSet|Promise)$/;

/**
 * @param {unknown} value
 * @returns {boolean}
 */
const isObject = (value) => typeof value === 'object' && value !== null;

/**
 * @param {object} value
 * @param {PropertyKey} key
 */
const isListed = (value, key) => Object.prototype.propertyIsEnumerable.call(value, key);

/**
 * @param {any} value
 * @returns {string}
 */
function shapeOf(value) {
  if (Array.isArray(value)) return 'Array';
  const kind = kindOf(value);
  if (kind !== 'Object' && kind !== 'Proxy') return kind;
  return value instanceof Error ? 'Error' : 'Object';
}

/** @param {unknown[]} array */
const withoutHoles = (array) => Array.prototype.filter.call(array, () => true);

class Comparison {
  /**
   * @param {Mode} mode
   * @param {boolean} checksPrototypes
   */
  constructor(mode, checksPrototypes) {
    this.loose = mode === 'loose';
    this.partial = mode === 'partial';
    this.checksPrototypes = checksPrototypes;
    /** @type {Map<object, Set<object>>} The pairs being compared. Meeting one again means a cycle. */
    this.open = new Map();
    this.depth = 0;
  }

  /**
   * @param {any} a actual
   * @param {any} b expected
   * @returns {boolean}
   */
  equal(a, b) {
    chargeForValue();
    if (Object.is(a, b)) return true;
    // oxlint-disable-next-line eqeqeq -- the legacy assertions are defined by ==
    if (!isObject(a) || !isObject(b)) return this.loose && !isObject(a) && !isObject(b) && a == b;
    if (this.checksPrototypes && !sameClass(a, b)) return false;
    const shape = shapeOf(a);
    if (shape !== shapeOf(b) || COMPARED_BY_IDENTITY.test(shape) || a[Symbol.toStringTag] !== b[Symbol.toStringTag])
      return false;
    const partners = this.open.get(a) ?? new Set();
    if (partners.has(b)) return true;
    this.open.set(a, partners.add(b));
    checkNesting(++this.depth);
    const same = this.sameContents(shape, a, b) && this.sameProperties(shape, a, b);
    this.depth--;
    partners.delete(b);
    return same;
  }

  /**
   * @param {string} shape
   * @param {any} a
   * @param {any} b
   */
  sameContents(shape, a, b) {
    switch (shape) {
      case 'Array':
        return this.partial
          ? a.length >= b.length && this.containsInOrder(withoutHoles(a), withoutHoles(b))
          : a.length === b.length;
      case 'TypedArray':
      case 'ArrayBuffer':
      case 'DataView':
        return this.sameBytes(a, b);
      case 'Set':
      case 'Map':
        return this.sameMembers(a, b);
      case 'Date':
        return Object.is(Date.prototype.getTime.call(a), Date.prototype.getTime.call(b));
      case 'RegExp':
        return a.source === b.source && a.flags === b.flags && a.lastIndex === b.lastIndex;
      case 'Error':
        return every(['message', 'name', 'cause', 'errors'], (key) => {
          if (this.partial && (b[key] === undefined || b[key] === '') && !(key === 'cause' && Object.hasOwn(b, key)))
            return true;
          return (key !== 'cause' || Object.hasOwn(a, key) === Object.hasOwn(b, key)) && this.equal(a[key], b[key]);
        });
      case 'BigInt':
      case 'Boolean':
      case 'Number':
      case 'String':
      case 'Symbol': {
        const { valueOf } = globalThis[shape].prototype;
        return Object.is(Reflect.apply(valueOf, a, []), Reflect.apply(valueOf, b, []));
      }
      default:
        return a[Symbol.toStringTag] !== 'URL' || a.href === b.href;
    }
  }

  /**
   * @param {string} shape
   * @param {any} a
   * @param {any} b
   */
  sameProperties(shape, a, b) {
    const keys = this.keysOf(shape, b);
    if (!this.partial && keys.length !== this.keysOf(shape, a).length) return false;
    return every(keys, (key) => isListed(a, key) && this.equal(a[key], b[key]));
  }

  /**
   * The keys that `sameContents` has not already covered.
   * @param {string} shape
   * @param {object} value
   */
  keysOf(shape, value) {
    let names = shape === 'TypedArray' ? binding('values').namedKeys(value) : Object.keys(value);
    if (shape === 'Array' && this.partial) names = names.filter((name) => !/^\d+$/.test(name));
    return [...names, ...(this.loose ? [] : Object.getOwnPropertySymbols(value))].filter((key) => isListed(value, key));
  }

  /**
   * @param {any} a
   * @param {any} b
   */
  sameBytes(a, b) {
    const { bytesOf } = require('./buffer/encodings.js');
    if (this.partial) return 'length' in a ? this.containsInOrder(a, b) : this.containsInOrder(bytesOf(a), bytesOf(b));
    if (this.loose && a[Symbol.toStringTag].startsWith('Float')) {
      return a.length === b.length && a.every((/** @type {number} */ item, /** @type {number} */ i) => item === b[i]);
    }
    return binding('bytes').compare(bytesOf(a), bytesOf(b)) === 0;
  }

  /**
   * @param {ArrayLike<unknown>} items
   * @param {ArrayLike<unknown>} wanted
   */
  containsInOrder(items, wanted) {
    let found = 0;
    for (let i = 0; i < items.length && found < wanted.length; i++) {
      if (this.equal(items[i], wanted[found])) found++;
    }
    return found === wanted.length;
  }

  /**
   * Order does not count, so each expected member takes the first actual one that equals it.
   * @param {any} a
   * @param {any} b
   */
  sameMembers(a, b) {
    if (this.partial ? a.size < b.size : a.size !== b.size) return false;
    const isMap = kindOf(a) === 'Map';
    const unmatched = new Map(a.entries());
    const pending = [];
    for (const [key, value] of b.entries()) {
      if (unmatched.has(key) && this.equal(unmatched.get(key), value)) unmatched.delete(key);
      else pending.push([key, value]);
    }
    return every(pending, ([key, value]) => {
      for (const [otherKey, otherValue] of unmatched) {
        if (this.equal(otherKey, key) && (!isMap || this.equal(otherValue, value))) return unmatched.delete(otherKey);
      }
      return false;
    });
  }
}

/**
 * @param {object} a
 * @param {object} b
 */
function sameClass(a, b) {
  if (Object.getPrototypeOf(a) === Object.getPrototypeOf(b)) return true;
  return (
    byVersion({ 10: false, 24: true }) &&
    a.constructor !== undefined &&
    a.constructor === b.constructor &&
    !Object.hasOwn(a, 'constructor')
  );
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 * @param {Mode} mode
 */
function deepEqual(actual, expected, mode, checksPrototypes = mode === 'strict') {
  return new Comparison(mode, checksPrototypes).equal(actual, expected);
}

module.exports = { deepEqual };
