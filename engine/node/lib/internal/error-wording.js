'use strict';
// The phrases from which argument errors are put together.

const TYPEOF_NAMES = /^(?:string|[fF]unction|number|[oO]bject|boolean|bigint|symbol)$/;
const CLASS_NAME = /^(?:[A-Z][a-z0-9]*)+$/;

/**
 * @param {unknown} value
 * @param {object} [options]
 * @returns {string}
 */
const inspect = (value, options) => require('./inspect.js').inspect(value, options);

/**
 * @param {string[]} items
 * @param {string} conjunction
 */
function list(items, conjunction) {
  if (items.length < 3) return items.join(` ${conjunction} `);
  return `${items.slice(0, -1).join(', ')}, ${conjunction} ${items[items.length - 1]}`;
}

/** @param {string} name */
function subject(name) {
  if (name.endsWith(' argument')) return name;
  return `"${name}" ${name.includes('.') ? 'property' : 'argument'}`;
}

/** @param {string | string[]} expected */
function alternatives(expected) {
  const all = [expected].flat();
  let types = all.filter((name) => TYPEOF_NAMES.test(name)).map((name) => name.toLowerCase());
  const rest = all.filter((name) => !TYPEOF_NAMES.test(name));
  const classes = rest.filter((name) => CLASS_NAME.test(name));
  const others = rest.filter((name) => !CLASS_NAME.test(name));
  // Next to class names, "object" reads as one more class.
  if (classes.length > 0 && types.includes('object')) {
    types = types.filter((name) => name !== 'object');
    classes.push('Object');
  }

  const phrases = [];
  if (types.length > 0) phrases.push(`${types.length > 1 ? 'one of' : 'of'} type ${list(types, 'or')}`);
  if (classes.length > 0) phrases.push(`an instance of ${list(classes, 'or')}`);
  if (others.length > 1) phrases.push(`one of ${list(others, 'or')}`);
  if (others.length === 1) phrases.push(/[A-Z]/.test(others[0]) ? `an ${others[0]}` : others[0]);
  return phrases.join(' or ');
}

/** @param {any} value */
function describeType(value) {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    const named = value.constructor && 'name' in value.constructor;
    return named ? `an instance of ${value.constructor.name}` : inspect(value, { depth: -1 });
  }
  if (typeof value !== 'string') return `type ${typeof value} (${inspect(value)})`;
  const text = value.length > 28 ? `${value.slice(0, 25)}...` : value;
  return `type string (${text.includes("'") ? JSON.stringify(text) : `'${text}'`})`;
}

/** @param {unknown} value */
function describeValue(value) {
  const text = inspect(value);
  return text.length > 128 ? `${text.slice(0, 128)}...` : text;
}

/** @param {unknown} value */
function describeNumber(value) {
  const whole = typeof value === 'bigint' || Number.isInteger(value);
  if (!whole || Math.abs(Number(value)) <= 2 ** 32) return inspect(value);
  return String(value).replace(/(?<!^-?)(?=(?:.{3})+$)/g, '_') + (typeof value === 'bigint' ? 'n' : '');
}

module.exports = { alternatives, describeNumber, describeType, describeValue, list, subject };
