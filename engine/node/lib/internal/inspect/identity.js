'use strict';
// What an object is called: `Map(2)`, `Foo [tag]`, `[Object: null prototype]`.

/** @typedef {import('./printer.js').Instance} Printer */

/**
 * @typedef {object} Identity
 * @property {string | null} className null for an object with no prototype
 * @property {string} tag its Symbol.toStringTag, unless that is listed among its properties
 */

/**
 * @param {object} value
 * @param {Function} constructor
 */
function isInstance(value, constructor) {
  try {
    return value instanceof constructor;
  } catch {
    return false;
  }
}

/**
 * @param {Printer} printer
 * @param {object} value
 * @param {number} level
 * @returns {string | null}
 */
function classNameOf(printer, value, level) {
  for (let owner = value; owner !== null; owner = Object.getPrototypeOf(owner)) {
    const constructor = Object.getOwnPropertyDescriptor(owner, 'constructor')?.value;
    if (typeof constructor === 'function' && constructor.name !== '' && isInstance(value, constructor))
      return String(constructor.name);
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null) return null;
  const kind = binding('values').kindOf(value);
  if (printer.isTooDeep(level)) return `${kind} <Complex prototype>`;
  const inherited = classNameOf(printer, prototype, level + 1);
  return `${kind} <${inherited ?? printer.inspect(prototype, { ...printer.options, customInspect: false, depth: -1 })}>`;
}

/**
 * @param {Printer} printer
 * @param {any} value
 * @param {number} level
 * @returns {Identity}
 */
function identify(printer, value, level) {
  const className = classNameOf(printer, value, level);
  const tag = value[Symbol.toStringTag];
  if (typeof tag !== 'string') return { className, tag: '' };
  const own = Object.getOwnPropertyDescriptor(value, Symbol.toStringTag);
  return { className, tag: own && (own.enumerable || printer.options.showHidden) ? '' : tag };
}

/**
 * `MyMap` needs no `[Map]` after it, but `Mapper` does.
 * @param {string} className
 * @param {string} tag
 */
function mentions(className, tag) {
  const at = className.indexOf(tag);
  const next = className.charAt(at + tag.length);
  return at >= 0 && (next === '' || next !== next.toLowerCase());
}

/**
 * @param {Identity} identity
 * @param {string} builtIn the name to use when there is no prototype
 * @param {string} [size] such as `(3)`
 */
function title({ className, tag }, builtIn, size = '') {
  const name = className === null ? `[${builtIn}${size}: null prototype]` : className + size;
  const implied =
    tag === (className ?? builtIn) ||
    (className !== null && byVersion({ 10: false, 24: true }) && mentions(className, tag));
  return tag === '' || implied ? name : `${name} [${tag}]`;
}

module.exports = { identify, title };
