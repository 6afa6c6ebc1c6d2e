'use strict';
// The % placeholders of util.format and console.log.

const { inspect } = require('../inspect.js');

/** @typedef {Partial<import('../inspect.js').Options>} Options */

const BUILT_IN =
  /^(?:Object|Function|Array|(?:[A-Z][a-zA-Z]+)?Error|Date|RegExp|Number|Boolean|String|Symbol|BigInt|TypedArray)$/;

/**
 * Whether the program gave an object its own way to become a string.
 * @param {any} value
 * @returns {boolean}
 */
function convertsItself(value) {
  const { kindOf, proxyParts } = binding('values');
  if (kindOf(value) === 'Proxy') return convertsItself(proxyParts(value)[0]);
  const keys = ['toString', Symbol.toPrimitive].filter((key) => typeof value?.[key] === 'function');
  for (let owner = value; owner !== null; owner = Object.getPrototypeOf(owner)) {
    if (!keys.some((key) => Object.hasOwn(owner, key))) continue;
    return owner === value || !BUILT_IN.test(Object.getOwnPropertyDescriptor(owner, 'constructor')?.value?.name);
  }
  return false;
}

/**
 * @param {number | bigint} value
 * @param {Options} options
 */
const plainNumber = (value, options) => inspect(value, { ...options, colors: false });

/**
 * @param {(value: any) => number} convert
 * @param {boolean} keepsBigInt
 * @returns {(value: unknown, options: Options) => string}
 */
const numeric = (convert, keepsBigInt) => (value, options) => {
  if (typeof value === 'symbol') return 'NaN';
  return plainNumber(keepsBigInt && typeof value === 'bigint' ? value : convert(value), options);
};

/** @type {Record<string, (value: unknown, options: Options) => string>} */
const CONVERSIONS = {
  s(value, options) {
    if (byVersion({ 10: true, 18: false })) return String(value);
    if (typeof value === 'number' || typeof value === 'bigint') return plainNumber(value, options);
    if (typeof value !== 'object' || value === null || convertsItself(value)) return String(value);
    return inspect(value, { ...options, depth: 0, colors: false, compact: 3 });
  },
  d: numeric(Number, true),
  i: numeric(parseInt, true),
  f: numeric(parseFloat, false),
  j(value) {
    try {
      return String(JSON.stringify(value));
    } catch (error) {
      if (error instanceof TypeError && /circular structure/.test(error.message)) return '[Circular]';
      throw error;
    }
  },
  o: (value, options) => inspect(value, { ...options, showHidden: true, showProxy: true, depth: 4 }),
  O: (value, options) => inspect(value, options),
  c: () => '',
};

/**
 * Returns the filled template, followed by the values that it did not use.
 * @param {string} template
 * @param {unknown[]} values
 * @param {Options} options
 */
function fillPlaceholders(template, values, options) {
  const text = template.replace(/%([sdifjoOc%])/g, (placeholder, letter) => {
    if (letter === '%') return '%';
    if (letter === 'c' && byVersion({ 10: true, 18: false })) return placeholder;
    return values.length > 0 ? CONVERSIONS[letter](values.shift(), options) : placeholder;
  });
  return [text, ...values];
}

module.exports = { fillPlaceholders };
