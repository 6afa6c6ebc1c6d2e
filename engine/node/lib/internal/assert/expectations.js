'use strict';
// Assertions about what a function throws, what a promise rejects with, and what a string matches.

const errors = () => require('../errors.js');
const failure = () => require('./failure.js');

/** @param {unknown} value */
const inspect = (value, options = {}) => require('../inspect.js').inspect(value, options);

/** @param {unknown} value */
const isRegExp = (value) => binding('values').kindOf(value) === 'RegExp';

const NOTHING = Symbol('nothing was thrown');

/** @param {any} action */
function thrownBy(action) {
  require('../validate.js').validateFunction(action, 'fn');
  try {
    action();
  } catch (error) {
    return error;
  }
  return NOTHING;
}

/** @param {any} source a promise, or a function that returns one */
async function rejectionOf(source) {
  const promise = typeof source === 'function' ? source() : source;
  if (typeof promise !== 'object' || typeof promise?.then !== 'function' || typeof promise.catch !== 'function') {
    if (typeof source !== 'function') throw errors().invalidArgType('promiseFn', ['Function', 'Promise'], source);
    const got = require('../error-wording.js').describeType(promise);
    const message = `Expected instance of Promise to be returned from the "promiseFn" function but got ${got}.`;
    throw errors().codedError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
  }
  try {
    await promise;
  } catch (error) {
    return error;
  }
  return NOTHING;
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 */
const explain = (actual, expected) => require('./messages.js').explain(actual, expected, 'deepStrictEqual', undefined);

/** The compared properties of an error, under the name that a diff shows for them. */
class Comparison {}

/**
 * @param {any} actual
 * @param {any} expected
 * @returns {string | undefined} how they differ, if they do
 */
function compareProperties(actual, expected) {
  if (typeof actual !== 'object' || actual === null) return explain(actual, expected);
  const keys = Object.keys(expected).concat(expected instanceof Error ? ['name', 'message'] : []);
  if (keys.length === 0) throw errors().invalidArgValue('error', expected, 'may not be an empty object');

  /** @param {string} key */
  const matchesPattern = (key) =>
    typeof actual[key] === 'string' && isRegExp(expected[key]) && expected[key].test(actual[key]);
  /** @param {string} key */
  const agrees = (key) =>
    matchesPattern(key) ||
    (key in actual && require('../deep-equal.js').deepEqual(actual[key], expected[key], 'strict'));
  if (keys.every(agrees)) return undefined;

  const [got, wanted] = /** @type {any[]} */ ([new Comparison(), new Comparison()]);
  for (const key of keys) {
    if (key in actual) got[key] = actual[key];
    wanted[key] = matchesPattern(key) ? actual[key] : expected[key];
  }
  return explain(got, wanted);
}

/**
 * @param {any} actual
 * @param {any} expected a pattern, a class, a validating function or an object of properties
 * @returns {string | undefined} why `actual` is not what was expected, if it is not
 */
function mismatch(actual, expected) {
  if (isRegExp(expected)) {
    if (expected.test(String(actual))) return undefined;
    return `The input did not match the regular expression ${inspect(expected)}. Input:\n\n${inspect(String(actual))}\n`;
  }
  if (typeof expected !== 'function') return compareProperties(actual, expected);
  if (expected.prototype !== undefined && actual instanceof expected) return undefined;

  if (Object.prototype.isPrototypeOf.call(Error, expected)) {
    const wanted = `The error is expected to be an instance of "${expected.name}". Received`;
    if (!(actual instanceof Error)) return `${wanted} "${inspect(actual, { depth: -1 })}"`;
    const name = actual.constructor?.name || actual.name;
    const got = name === expected.name ? 'an error with identical name but a different prototype.' : `"${name}"`;
    return `${wanted} ${got}${actual.message ? `\n\nError message:\n\n${actual.message}` : ''}`;
  }
  const verdict = expected.call({}, actual);
  if (verdict === true) return undefined;
  const caught = actual instanceof Error ? `\n\nCaught error:\n\n${actual}` : '';
  return `The ${expected.name ? `"${expected.name}" ` : ''}validation function is expected to return "true". Received ${inspect(verdict)}${caught}`;
}

/**
 * @param {'throws' | 'rejects'} operator
 * @param {any} actual
 * @param {any[]} args what is expected, then a message; or a message alone
 */
function expectError(operator, actual, args) {
  const [expected, message] = typeof args[0] === 'string' ? [undefined, args[0]] : args;
  const isWrongType =
    typeof args[0] === 'string' ? args.length > 1 : !/^(?:object|function|undefined)$/.test(typeof expected);
  if (isWrongType) throw errors().invalidArgType('error', ['Object', 'Error', 'Function', 'RegExp'], args[0]);
  if (typeof args[0] === 'string' && (actual === message || actual?.message === message)) {
    const what = actual === message ? 'error' : 'error message';
    const text = `The "error/message" argument is ambiguous. The ${what} "${message}" is identical to the message.`;
    throw errors().codedError(TypeError, 'ERR_AMBIGUOUS_ARGUMENT', text);
  }
  if (actual === NOTHING) {
    const missing = `Missing expected ${operator === 'throws' ? 'exception' : 'rejection'}${expected?.name ? ` (${expected.name})` : ''}`;
    throw failure().failed({ expected, operator, message: missing + (message ? `: ${message}` : '.') });
  }
  const reason = expected && mismatch(actual, expected);
  if (reason) throw failure().failed({ actual, expected, message, operator }, reason);
}

/**
 * @param {'doesNotThrow' | 'doesNotReject'} operator
 * @param {any} actual
 * @param {any[]} args
 */
function expectNoError(operator, actual, args) {
  if (actual === NOTHING) return;
  const [expected, message] = typeof args[0] === 'string' ? [undefined, args[0]] : args;
  if (expected && typeof expected !== 'function' && !isRegExp(expected))
    throw errors().invalidArgType('expected', ['Function', 'RegExp'], expected);
  if (expected && mismatch(actual, expected)) throw actual;
  const unwanted = `Got unwanted ${operator === 'doesNotThrow' ? 'exception' : 'rejection'}${message ? `: ${message}` : '.'}`;
  throw failure().failed({ actual, expected, operator, message: `${unwanted}\nActual message: "${actual?.message}"` });
}

/**
 * @param {'match' | 'doesNotMatch'} operator
 * @param {unknown} text
 * @param {RegExp} pattern
 * @param {unknown} message
 */
function expectMatch(operator, text, pattern, message) {
  if (!isRegExp(pattern)) throw errors().invalidArgType('regexp', 'RegExp', pattern);
  if (typeof text === 'string' && pattern.test(text) === (operator === 'match')) return;
  const reason =
    typeof text === 'string'
      ? `The input ${operator === 'match' ? 'did not match' : 'was expected to not match'} the regular expression ${inspect(pattern)}. Input:\n\n${inspect(text)}\n`
      : `The "string" argument must be of type string. Received type ${typeof text} (${inspect(text)})`;
  throw failure().failed({ actual: text, expected: pattern, message, operator }, reason);
}

/** @type {Record<string, (subject: any, ...args: any[]) => unknown>} */
module.exports = {
  throws: (action, ...args) => expectError('throws', thrownBy(action), args),
  doesNotThrow: (action, ...args) => expectNoError('doesNotThrow', thrownBy(action), args),
  rejects: async (source, ...args) => expectError('rejects', await rejectionOf(source), args),
  doesNotReject: async (source, ...args) => expectNoError('doesNotReject', await rejectionOf(source), args),
  match: (text, pattern, message) => expectMatch('match', text, pattern, message),
  doesNotMatch: (text, pattern, message) => expectMatch('doesNotMatch', text, pattern, message),
};
