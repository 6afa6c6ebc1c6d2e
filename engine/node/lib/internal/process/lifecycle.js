'use strict';
// The events of a process's end, of uncaught exceptions and of rejections. The engine decides when each comes.

const native = binding('process');
const errors = () => require('../errors.js');

const checksExitCode = byVersion({ 10: false, 20: true });
const rejectionOnlyWarns = byVersion({ 10: true, 18: false });

/** @param {unknown} code anything but an integer */
function checkExitCode(code) {
  if (!checksExitCode) return code;
  if (code === undefined || code === null) return undefined;
  const value = typeof code === 'string' && code !== '' && !Number.isNaN(Number(code)) ? Number(code) : code;
  require('../validate.js').validateInteger(value, 'code');
  return value;
}

function beginExit() {
  if (process._exiting) return false;
  process._exiting = true;
  native.exiting();
  return true;
}

/** @param {number} code */
function emitExit(code) {
  if (beginExit()) process.emit('exit', process.exitCode ?? code);
}

function emitBeforeExit() {
  process.emit('beforeExit', process.exitCode ?? 0);
}

function emitExitAfterFailure() {
  if (!beginExit()) return;
  process.exitCode = 1;
  process.emit('exit', 1);
}

/** @param {unknown} [code] */
function exit(code) {
  if (code !== undefined) process.exitCode = code;
  emitExit(0);
  process.reallyExit(process.exitCode || 0);
}

/** @param {unknown} code */
function reallyExit(code) {
  native.exit(Number(code) | 0);
}

/** @param {unknown} callback */
function setUncaughtExceptionCaptureCallback(callback) {
  if (callback !== null && typeof callback !== 'function') throw errors().invalidArgType('fn', ['Function', 'null'], callback);
  if (callback && process._capture) {
    const message = '`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active';
    throw errors().codedError(Error, 'ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET', message);
  }
  process._capture = callback;
}

const hasUncaughtExceptionCaptureCallback = () => process._capture !== null;

/**
 * @param {unknown} error
 * @param {boolean} fromPromise
 * @returns {boolean} whether the program dealt with it
 */
function offerException(error, fromPromise) {
  const origin = fromPromise ? 'unhandledRejection' : 'uncaughtException';
  if (rejectionOnlyWarns) return process.emit('uncaughtException', error);
  process.emit('uncaughtExceptionMonitor', error, origin);
  if (!process._capture) return process.emit('uncaughtException', error, origin);
  process._capture.call(undefined, error);
  return true;
}

const rejectionIds = /** @type {WeakMap<object, number>} */ (new WeakMap());
let rejections = 0;

const ORIGINATED =
  'This error originated either by throwing inside of an async function without a catch block, ' +
  'or by rejecting a promise which was not handled with .catch().';

/**
 * @param {unknown} reason
 * @returns {reason is Error}
 */
const isErrorLike = (reason) => typeof reason === 'object' && reason !== null && Object.hasOwn(reason, 'stack');

/** Words a reason without running any of its code. @param {unknown} reason */
function describeReason(reason) {
  if (typeof reason !== 'object' || reason === null) return String(reason);
  const name = Object.getPrototypeOf(reason)?.constructor?.name;
  return name && !Array.isArray(reason) ? `#<${name}>` : Object.prototype.toString.call(reason);
}

/**
 * @param {unknown} reason
 * @param {object} promise
 */
function emitUnhandledRejection(reason, promise) {
  rejectionIds.set(promise, ++rejections);
  if (process.emit('unhandledRejection', reason, promise) || !rejectionOnlyWarns) return;
  const name = 'UnhandledPromiseRejectionWarning';
  process.emitWarning(isErrorLike(reason) ? String(reason.stack) : describeReason(reason), name);
  process.emitWarning(`Unhandled promise rejection. ${ORIGINATED} (rejection id: ${rejections})`, name);
  if (rejections > 1) return;
  process.emitWarning(
    'Unhandled promise rejections are deprecated. In the future, promise rejections that are not handled ' +
      'will terminate the Node.js process with a non-zero exit code.',
    'DeprecationWarning',
    'DEP0018',
  );
}

/**
 * The uncaught exception that a rejection with no listener turns into.
 * @param {unknown} reason
 * @param {object} promise
 */
function rejectionAsError(reason, promise) {
  rejectionIds.set(promise, ++rejections);
  if (isErrorLike(reason)) return reason;
  const error = new Error(`${ORIGINATED} The promise rejected with the reason "${describeReason(reason)}".`);
  Object.defineProperty(error, 'name', { value: 'UnhandledPromiseRejection', writable: true, configurable: true });
  return Object.assign(error, { code: 'ERR_UNHANDLED_REJECTION', stack: `${error.name}: ${error.message}` });
}

/** @param {object} promise */
function emitRejectionHandled(promise) {
  if (process.emit('rejectionHandled', promise)) return;
  const id = rejectionIds.get(promise);
  const warning = new Error(`Promise rejection was handled asynchronously (rejection id: ${id})`);
  process.emitWarning(Object.assign(warning, { name: 'PromiseRejectionHandledWarning', id }));
}

module.exports = {
  checkExitCode,
  emitBeforeExit,
  emitExit,
  emitExitAfterFailure,
  emitRejectionHandled,
  emitUnhandledRejection,
  exit,
  hasUncaughtExceptionCaptureCallback,
  offerException,
  reallyExit,
  rejectionAsError,
  setUncaughtExceptionCaptureCallback,
};
