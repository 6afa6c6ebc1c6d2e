'use strict';
// The functions of `events` that work on an EventEmitter and on an EventTarget alike.

const EventEmitter = require('../../events.js');
const { AbortError, invalidArgType } = require('../errors.js');
const { dispose, targetLimit, targetListeners, targetWarned, unstoppable } = require('../symbols.js');
const { validateAbortSignal, validateFunction, validateNumber } = require('../validate.js');

/** @typedef {(...args: any[]) => void} Listener */

/** @param {any} value */
const isTarget = (value) => value?.[targetListeners] !== undefined;

/**
 * @param {string} name
 * @param {unknown} value
 */
const notAnEmitter = (name, value) => invalidArgType(name, ['EventEmitter', 'EventTarget'], value);

/**
 * Adds a listener, and returns the function that removes it.
 * @param {any} source
 * @param {string | symbol} name
 * @param {Listener} listener
 * @param {{ once?: boolean }} [options]
 * @returns {() => void}
 */
function listen(source, name, listener, options = {}) {
  if (typeof source.on === 'function') {
    source[options.once ? 'once' : 'on'](name, listener);
    return () => source.removeListener(name, listener);
  }
  if (typeof source.addEventListener !== 'function') throw invalidArgType('emitter', 'EventEmitter', source);
  source.addEventListener(name, listener, options);
  return () => source.removeEventListener(name, listener);
}

/**
 * @param {any} signal
 * @param {Listener} listener
 */
const listenForAbort = (signal, listener) => listen(signal, 'abort', listener, { once: true, [unstoppable]: true });

/** @param {{ reason?: unknown }} signal */
const abortedBy = (signal) => new AbortError(undefined, { cause: signal.reason });

/**
 * @param {any} signal
 * @param {Listener} listener
 */
function addAbortListener(signal, listener) {
  if (signal === undefined) throw invalidArgType('signal', 'AbortSignal', signal);
  validateAbortSignal(signal, 'signal');
  validateFunction(listener, 'listener');
  if (!signal.aborted) return { __proto__: null, [dispose]: listenForAbort(signal, listener) };
  require('../timers/schedule.js').queueMicrotask(() => listener());
  return { __proto__: null, [dispose]() {} };
}

/**
 * @param {any} source
 * @param {string | symbol} name
 */
function getEventListeners(source, name) {
  if (typeof source?.listeners === 'function') return source.listeners(name);
  if (!isTarget(source)) throw notAnEmitter('emitter', source);
  return (source[targetListeners].get(name) ?? []).map((/** @type {{ callback: unknown }} */ entry) => entry.callback);
}

/**
 * @param {any} source
 * @param {string | symbol} name
 */
function listenerCount(source, name) {
  if (typeof source.listenerCount === 'function') return source.listenerCount(name);
  if (isTarget(source) || byVersion({ 10: false, 24: true })) return getEventListeners(source, name).length;
  return EventEmitter.prototype.listenerCount.call(source, name);
}

/** @param {any} source */
function getMaxListeners(source) {
  if (isTarget(source)) return source[targetLimit];
  if (typeof source?.getMaxListeners !== 'function') throw notAnEmitter('emitter', source);
  return EventEmitter.prototype.getMaxListeners.call(source);
}

/**
 * @param {number} [limit]
 * @param {any[]} sources
 */
function setMaxListeners(limit = EventEmitter.defaultMaxListeners, ...sources) {
  validateNumber(limit, 'setMaxListeners', 0);
  if (sources.length === 0) EventEmitter.defaultMaxListeners = limit;
  for (const source of sources) {
    if (isTarget(source)) Object.assign(source, { [targetLimit]: limit, [targetWarned]: false });
    else if (typeof source?.setMaxListeners === 'function') source.setMaxListeners(limit);
    else throw notAnEmitter('eventTargets', source);
  }
}

module.exports = {
  abortedBy,
  addAbortListener,
  getEventListeners,
  getMaxListeners,
  listen,
  listenForAbort,
  listenerCount,
  setMaxListeners,
};
