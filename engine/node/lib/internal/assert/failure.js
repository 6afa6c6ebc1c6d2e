'use strict';
// AssertionError, and the ways an assertion comes to throw one.

const { inspect } = require('../inspect.js');
const { customInspect } = require('../symbols.js');
const { validateObject } = require('../validate.js');

/**
 * @typedef {object} Failure
 * @property {unknown} [actual]
 * @property {unknown} [expected]
 * @property {unknown} [message]
 * @property {string} [operator]
 */

class AssertionError extends Error {
  /** @param {Failure} options */
  constructor(options) {
    validateObject(options, 'options');
    const { actual, expected, operator } = options;
    const given = options.message === undefined || options.message === null ? undefined : String(options.message);
    super(require('./messages.js').explain(actual, expected, operator, given));
    const frames = String(this.stack).slice(String(this.stack).indexOf(this.message) + this.message.length);
    this.stack = `AssertionError [ERR_ASSERTION]: ${this.message}${this.message ? frames : frames.replace(/^.*/, '')}`;
    Object.defineProperty(this, 'name', { value: 'AssertionError', writable: true, configurable: true });
    this.generatedMessage = !given;
    Object.assign(
      this,
      { code: 'ERR_ASSERTION', actual, expected, operator },
      byVersion({ 10: {}, 22: { diff: 'simple' } }),
    );
  }

  toString() {
    return `${this.name} [ERR_ASSERTION]: ${this.message}`;
  }

  /**
   * The message already shows both values in full, so here they are kept short.
   * @param {number} _depth
   * @param {object} options
   */
  [customInspect](_depth, options) {
    const properties = { ...Object.getOwnPropertyDescriptors(this), stack: { value: this.stack } };
    const copy = Object.create(Object.getPrototypeOf(this), properties);
    for (const key of ['actual', 'expected']) {
      if (typeof copy[key] !== 'string') continue;
      const lines = copy[key].split('\n', 11);
      if (lines.length > 10) copy[key] = `${lines.slice(0, 10).join('\n')}\n...`;
      else if (copy[key].length > 512) copy[key] = `${copy[key].slice(512)}...`;
    }
    return inspect(copy, { ...options, customInspect: false, depth: 0 });
  }
}

/**
 * What to throw: an Error given as the message is thrown as it is.
 * @param {Failure} failure
 * @param {string} [fallback] the message to use if the program gave none
 */
function failed(failure, fallback) {
  if (failure.message instanceof Error) return failure.message;
  if (fallback === undefined || failure.message) return new AssertionError(failure);
  return Object.assign(new AssertionError({ ...failure, message: fallback }), { generatedMessage: true });
}

/** @param {unknown[]} args those of `assert.ok` */
function notTruthy(args) {
  const [actual, message] = args;
  const failure = { actual, expected: true, message, operator: '==' };
  if (args.length === 0) return failed(failure, 'No value argument passed to `assert.ok()`');
  const call = (message ?? undefined) === undefined && require('./call-text.js').callText();
  return failed(failure, call ? `The expression evaluated to a falsy value:\n\n  ${call}\n` : undefined);
}

/** @param {any[]} args a message or, in the older form, actual, expected, message and operator */
function fail(...args) {
  if (args.length < 2) throw failed({ message: args[0], operator: 'fail' }, 'Failed');
  const [actual, expected, message, operator = args.length === 2 ? '!=' : 'fail'] = args;
  throw failed({ actual, expected, message, operator });
}

/** @param {any} value */
function ifError(value) {
  if (value === null || value === undefined) return;
  const hasMessage = typeof value === 'object' && typeof value.message === 'string';
  const detail = hasMessage ? value.message || value.constructor?.name : inspect(value);
  throw new AssertionError({
    actual: value,
    expected: null,
    operator: 'ifError',
    message: `ifError got unwanted exception: ${detail}`,
  });
}

module.exports = { AssertionError, fail, failed, ifError, notTruthy };
