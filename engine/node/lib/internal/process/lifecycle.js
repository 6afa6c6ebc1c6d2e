'use strict';
// The events of a process's end and of uncaught exceptions. The engine decides when each comes.

const process = require('../../process.js');

const native = binding('process');
const errors = () => require('../errors.js');

const storesInteger = byVersion({ 10: false, 22: true });
const undefinedResetsCode = byVersion({ 10: false, 20: true });
// Before Node 26 a Worker's listeners hear of each exception twice.
const offersTwice = native.threadId !== 0 && byVersion({ 10: true, 26: false });
const hasMonitor = byVersion({ 10: false, 18: true });

/** @param {unknown} code @returns {unknown} what to store */
function checkExitCode(code) {
  if (code === undefined || code === null) return storesInteger ? undefined : code;
  const value = typeof code === 'string' && code !== '' && !Number.isNaN(Number(code)) ? Number(code) : code;
  require('../validate.js').validateInteger(value, 'code');
  return storesInteger ? Number(value) | 0 : code;
}

function beginExit() {
  if (process._exiting) return false;
  process._exiting = true;
  native.exiting();
  return true;
}

/** @param {number} code */
function emitExit(code) {
  beginExit();
  process.emit('exit', code);
}

function emitBeforeExit() {
  process.emit('beforeExit', Number(process.exitCode) | 0);
}

function emitExitAfterFailure() {
  if (!beginExit()) return;
  process.exitCode = 1;
  process.emit('exit', 1);
}

/** @param {unknown} [code] */
function exit(code) {
  if (code !== undefined || (undefinedResetsCode && arguments.length > 0)) process.exitCode = code;
  if (beginExit()) process.emit('exit', process.exitCode || 0);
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
  if (fromPromise) return offer(error, 'unhandledRejection');
  return offer(error, 'uncaughtException') && (!offersTwice || offer(error, 'uncaughtException'));
}

/** @param {unknown} error @param {string} origin @returns {boolean} */
function offer(error, origin) {
  if (hasMonitor) process.emit('uncaughtExceptionMonitor', error, origin);
  if (process._offerToDomain?.(error)) return true;
  if (!process._capture) return process.emit('uncaughtException', error, origin);
  process._capture.call(undefined, error);
  return true;
}

module.exports = {
  checkExitCode,
  emitBeforeExit,
  emitExit,
  emitExitAfterFailure,
  exit,
  hasUncaughtExceptionCaptureCallback,
  offerException,
  reallyExit,
  setUncaughtExceptionCaptureCallback,
};
