'use strict';
// The small functions of `util`.

const { invalidArgType, outOfRange } = require('../errors.js');
const {
  validateAbortSignal,
  validateFunction,
  validateInteger,
  validateNumber,
  validateString,
} = require('../validate.js');

/**
 * @param {Function} child
 * @param {Function} parent
 */
function inherits(child, parent) {
  if (child === undefined || child === null) throw invalidArgType('ctor', 'Function', child);
  if (parent === undefined || parent === null) throw invalidArgType('superCtor', 'Function', parent);
  if (parent.prototype === undefined) throw invalidArgType('superCtor.prototype', 'Object', undefined);
  Object.defineProperty(child, 'super_', { value: parent, writable: true, configurable: true });
  Object.setPrototypeOf(child.prototype, parent.prototype);
}

/** @type {Set<unknown>} Each code warns once; so does each function that has no code. */
const warned = new Set();

/**
 * @param {Function} original
 * @param {string} message
 * @param {string} [code]
 */
function deprecate(original, message, code) {
  validateFunction(original, 'fn');
  if (code !== undefined) validateString(code, 'code');
  /**
   * @this {unknown}
   * @param {unknown[]} args
   */
  function deprecated(...args) {
    if (!warned.has(code ?? deprecated)) {
      warned.add(code ?? deprecated);
      process.emitWarning(message, 'DeprecationWarning', code);
    }
    return new.target ? Reflect.construct(original, args, new.target) : original.apply(this, args);
  }
  if (original.prototype) deprecated.prototype = original.prototype;
  return Object.setPrototypeOf(Object.defineProperty(deprecated, 'length', { value: original.length }), original);
}

/**
 * @param {AbortSignal} signal
 * @param {unknown} resource
 */
async function aborted(signal, resource) {
  if (signal === undefined) throw invalidArgType('signal', 'AbortSignal', signal);
  validateAbortSignal(signal, 'signal');
  if (Object(resource) !== resource) throw invalidArgType('resource', 'object', resource);
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => require('../events/listeners.js').listenForAbort(signal, () => resolve(undefined)));
}

/** @param {number | object} [frameCount] */
function getCallSites(frameCount = 10) {
  const count = typeof frameCount === 'object' ? 10 : frameCount;
  validateInteger(count, 'frameCount', 1, 200);
  const frames = [...String(new Error().stack).matchAll(/^ {4}at (?:(.*) \()?(.*):(\d+):(\d+)\)?$/gm)].slice(0, count);
  return frames.map(([, name = '', scriptName, line, column]) => ({
    __proto__: null,
    functionName: name.replace(/^.*[. ]|<anonymous>$/g, ''),
    scriptName,
    lineNumber: Number(line),
    columnNumber: Number(column),
    column: Number(column),
  }));
}

/** @returns {Map<number, [code: string, description: string]>} */
function getSystemErrorMap() {
  return new Map(
    Object.entries(require('../system-errors.js').SYSTEM_ERRORS).map(([code, [errno, text]]) => [errno, [code, text]]),
  );
}

/**
 * @param {number} errno
 * @param {0 | 1} part
 */
function describeErrno(errno, part) {
  validateNumber(errno, 'err');
  if (errno >= 0 || !Number.isSafeInteger(errno)) throw outOfRange('err', 'a negative integer', errno);
  return getSystemErrorMap().get(errno)?.[part] ?? `Unknown system error ${errno}`;
}

module.exports = {
  _extend: Object.assign,
  aborted,
  deprecate,
  getCallSites,
  getSystemErrorMap,
  getSystemErrorMessage: (/** @type {number} */ errno) => describeErrno(errno, 1),
  getSystemErrorName: (/** @type {number} */ errno) => describeErrno(errno, 0),
  inherits,
  isArray: Array.isArray,
  isDeepStrictEqual: (/** @type {unknown} */ a, /** @type {unknown} */ b, skipsPrototypes = false) =>
    require('../deep-equal.js').deepEqual(a, b, 'strict', !skipsPrototypes),
  toUSVString: (/** @type {unknown} */ text) =>
    binding('bytes').decode(new Uint8Array(binding('bytes').encode(`${text}`, 'utf8')), 'utf8'),
};
