'use strict';
// The events, warnings and errors of rejections that had no handler. The engine decides when each comes.

const process = require('../../process.js');

const rejectionOnlyWarns = byVersion({ 10: true, 18: false });
let deprecationGiven = false;

const REPORTER = 'process.processTicksAndRejections (node:internal/process/task_queues)';
const ORIGINATED =
  'This error originated either by throwing inside of an async function without a catch block, ' +
  'or by rejecting a promise which was not handled with .catch().';

/**
 * @param {unknown} reason
 * @returns {reason is Error}
 */
const isErrorLike = (reason) => typeof reason === 'object' && reason !== null && Object.hasOwn(reason, 'stack');

/** Reads a property without running a getter. @param {object | null} object @param {string} name @returns {any} */
function dataOf(object, name) {
  if (object === null) return undefined;
  return (Object.getOwnPropertyDescriptor(object, name) ?? { value: dataOf(Object.getPrototypeOf(object), name) }).value;
}

/** Words a reason without running any of its code. @param {unknown} reason */
function describeReason(reason) {
  if (typeof reason === 'function') return Function.prototype.toString.call(reason);
  if (typeof reason !== 'object' || reason === null) return String(reason);
  const name = dataOf(reason, 'toString') === Object.prototype.toString && dataOf(reason, 'constructor')?.name;
  return name ? `#<${name}>` : Object.prototype.toString.call(reason);
}

/**
 * @param {unknown} reason
 * @param {object} promise
 * @param {number} id
 * @returns {boolean} false if it must become an uncaught exception
 */
function emitUnhandledRejection(reason, promise, id) {
  if (process._offerToDomain?.(reason) || process.emit('unhandledRejection', reason, promise)) return true;
  if (!rejectionOnlyWarns) return false;
  const name = 'UnhandledPromiseRejectionWarning';
  process.emitWarning(isErrorLike(reason) ? String(reason.stack) : describeReason(reason), name);
  process.emitWarning(`Unhandled promise rejection. ${ORIGINATED} (rejection id: ${id})`, name);
  if (deprecationGiven) return true;
  deprecationGiven = true;
  process.emitWarning(
    'Unhandled promise rejections are deprecated. In the future, promise rejections that are not handled ' +
      'will terminate the Node.js process with a non-zero exit code.',
    'DeprecationWarning',
    'DEP0018',
  );
  return true;
}

/**
 * The uncaught exception that a rejection with no listener turns into.
 * @param {unknown} reason
 */
function rejectionAsError(reason) {
  if (isErrorLike(reason)) return reason;
  const error = new Error(`${ORIGINATED} The promise rejected with the reason "${describeReason(reason)}".`);
  Object.defineProperty(error, 'name', { value: 'UnhandledPromiseRejection', writable: true, configurable: true });
  return Object.assign(error, { code: 'ERR_UNHANDLED_REJECTION', stack: `${error.name}: ${error.message}\n    at ${REPORTER}` });
}

/** @param {object} promise @param {number} id */
function emitRejectionHandled(promise, id) {
  if (process.emit('rejectionHandled', promise)) return;
  const warning = new Error(`Promise rejection was handled asynchronously (rejection id: ${id})`);
  process.emitWarning(Object.assign(warning, { name: 'PromiseRejectionHandledWarning', id }));
}

module.exports = { emitRejectionHandled, emitUnhandledRejection, rejectionAsError };
