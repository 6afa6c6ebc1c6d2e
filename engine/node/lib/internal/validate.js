'use strict';
// Argument checks that throw Node's errors. Each takes the value, then its name.

const errors = () => require('./errors.js');

/**
 * @param {string} type
 * @returns {(value: unknown, name: string) => void}
 */
const typeCheck = (type) => (value, name) => {
  if (typeof value !== type) throw errors().invalidArgType(name, type, value);
};

const validateBoolean = typeCheck('boolean');
const validateFunction = typeCheck('function');
const validateString = typeCheck('string');

/**
 * NaN passes only when there is no bound.
 * @param {unknown} value
 * @param {string} name
 * @param {number} [min]
 * @param {number} [max]
 */
function validateNumber(value, name, min, max) {
  if (typeof value !== 'number') throw errors().invalidArgType(name, 'number', value);
  if ((min === undefined || value >= min) && (max === undefined || value <= max)) return;
  const bounds = [min !== undefined && `>= ${min}`, max !== undefined && `<= ${max}`];
  throw errors().outOfRange(name, bounds.filter(Boolean).join(' && '), value);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} [min]
 * @param {number} [max]
 */
function validateInteger(value, name, min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER) {
  if (typeof value === 'number' && !Number.isInteger(value)) throw errors().outOfRange(name, 'an integer', value);
  validateNumber(value, name, min, max);
}

/**
 * Null, arrays and functions do not pass.
 * @param {unknown} value
 * @param {string} name
 */
function validateObject(value, name) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw errors().invalidArgType(name, 'object', value);
  }
}

/**
 * @param {unknown} value
 * @param {string} name
 */
function validateArray(value, name) {
  if (!Array.isArray(value)) throw errors().invalidArgType(name, 'Array', value);
}

/**
 * A signal is always optional, so undefined passes.
 * @param {unknown} value
 * @param {string} name
 */
function validateAbortSignal(value, name) {
  if (value === undefined || (typeof value === 'object' && value !== null && 'aborted' in value)) return;
  throw errors().invalidArgType(name, 'AbortSignal', value);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {readonly unknown[]} allowed
 */
function validateOneOf(value, name, allowed) {
  if (allowed.includes(value)) return;
  const names = allowed.map((one) => (typeof one === 'string' ? `'${one}'` : String(one)));
  throw errors().invalidArgValue(name, value, `must be one of: ${names.join(', ')}`);
}

module.exports = {
  validateAbortSignal,
  validateArray,
  validateBoolean,
  validateFunction,
  validateInteger,
  validateNumber,
  validateObject,
  validateOneOf,
  validateString,
};
