'use strict';
// Errors that carry Node's codes. Almost every module loads this file, so the wording
// of argument errors and the errno table load only when an error is made.

/** @typedef {Error & { code: string, [detail: string]: any }} CodedError */

/** @this {CodedError} */
function toString() {
  return `${this.name} [${this.code}]: ${this.message}`;
}

/**
 * An error whose stack and `toString` read `TypeError [CODE]: message`.
 * @param {new (message: string) => Error} Base
 * @param {string} code
 * @param {string} message
 * @returns {CodedError}
 */
function codedError(Base, code, message) {
  const error = /** @type {CodedError} */ (new Base(message));
  error.stack = `${error.name} [${code}]${String(error.stack).slice(error.name.length)}`;
  Object.defineProperty(error, 'toString', { value: toString, writable: true, configurable: true });
  error.code = code;
  return error;
}

const wording = () => require('./error-wording.js');

/**
 * @param {string} name an argument (`"callback"`) or a property (`"options.signal"`)
 * @param {string | string[]} expected type names (`'string'`) and class names (`'Buffer'`)
 * @param {unknown} actual
 */
function invalidArgType(name, expected, actual) {
  const { subject, alternatives, describeType } = wording();
  const message = `The ${subject(name)} must be ${alternatives(expected)}. Received ${describeType(actual)}`;
  return codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} [reason]
 * @param {new (message: string) => Error} [Base]
 */
function invalidArgValue(name, value, reason = 'is invalid', Base = TypeError) {
  const kind = name.includes('.') ? 'property' : 'argument';
  const message = `The ${kind} '${name}' ${reason}. Received ${wording().describeValue(value)}`;
  return codedError(Base, 'ERR_INVALID_ARG_VALUE', message);
}

/**
 * @param {string} name
 * @param {string} range such as `'>= 0'` or `'an integer'`
 * @param {unknown} actual
 */
function outOfRange(name, range, actual) {
  const message = `The value of "${name}" is out of range. It must be ${range}. Received ${wording().describeNumber(actual)}`;
  return codedError(RangeError, 'ERR_OUT_OF_RANGE', message);
}

/** @param {...(string | string[])} names an array stands for arguments of which one is enough */
function missingArgs(...names) {
  const quoted = names.map((name) =>
    [name]
      .flat()
      .map((one) => `"${one}"`)
      .join(' or '),
  );
  const noun = names.length === 1 ? 'argument' : 'arguments';
  return codedError(TypeError, 'ERR_MISSING_ARGS', `The ${wording().list(quoted, 'and')} ${noun} must be specified`);
}

/** @param {string} className */
function invalidThis(className) {
  return codedError(TypeError, 'ERR_INVALID_THIS', `Value of "this" must be of type ${className}`);
}

function illegalConstructor() {
  return codedError(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor');
}

/**
 * @typedef {object} SystemErrorDetails
 * @property {string} [path]
 * @property {string} [dest]
 * @property {string} [address]
 * @property {number} [port]
 * @property {string} [hostname]
 * @property {'fs' | 'net'} [style] by default, `net` for an address, a host name or a socket call
 */

/**
 * A failed system call, worded as `fs` does ("ENOENT: no such file or directory, open 'x'")
 * or as `net` does ("connect ECONNREFUSED 127.0.0.1:80", "read ECONNRESET").
 * @param {string} code
 * @param {string} syscall
 * @param {SystemErrorDetails} [details]
 * @returns {CodedError}
 */
function systemError(code, syscall, details = {}) {
  return require('./system-errors.js').create(code, syscall, details);
}

class AbortError extends Error {
  /**
   * @param {string} [message]
   * @param {ErrorOptions} [options]
   */
  constructor(message = 'The operation was aborted', options = undefined) {
    super(message, options);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
}

module.exports = {
  AbortError,
  codedError,
  illegalConstructor,
  invalidArgType,
  invalidArgValue,
  invalidThis,
  missingArgs,
  outOfRange,
  systemError,
};
