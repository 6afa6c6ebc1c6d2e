'use strict';
// Marks, measures and their observers.

const { codedError, invalidArgValue, missingArgs } = require('../errors.js');
const { customInspect } = require('../symbols.js');
const { Immediate } = require('../timers/schedule.js');
const { validateArray, validateFunction, validateNumber, validateObject, validateString } = require('../validate.js');

const { now } = binding('clock');

/** @param {unknown} detail */
const cloned = (detail) => (detail === undefined || detail === null ? null : require('../structured-clone.js').structuredClone(detail));

class PerformanceEntry {
  #fields;

  /** @param {{ name: string, entryType: string, startTime: number, duration: number, detail: unknown }} fields */
  constructor(fields) {
    this.#fields = fields;
  }

  get name() { return this.#fields.name; }
  get entryType() { return this.#fields.entryType; }
  get startTime() { return this.#fields.startTime; }
  get duration() { return this.#fields.duration; }
  get detail() { return this.#fields.detail; }

  toJSON() {
    return { ...this.#fields };
  }

  /** @param {number} _depth @param {object} options @param {Function} inspect */
  [customInspect](_depth, options, inspect) {
    return `${this.constructor.name} ${inspect(this.#fields, options)}`;
  }
}

class PerformanceMark extends PerformanceEntry {
  /** @param {unknown} name @param {{ startTime?: number, detail?: unknown }} [options] */
  constructor(name, options = undefined) {
    const startTime = options?.startTime ?? now();
    validateNumber(startTime, 'startTime');
    if (startTime < 0) throw codedError(TypeError, 'ERR_PERFORMANCE_INVALID_TIMESTAMP', `${startTime} is not a valid timestamp`);
    super({ name: `${name}`, entryType: 'mark', startTime, duration: 0, detail: cloned(options?.detail) });
  }
}

class PerformanceMeasure extends PerformanceEntry {}

/** @param {PerformanceEntry[]} entries @param {string} [name] @param {string} [type] */
const select = (entries, name, type) =>
  entries
    .filter((entry) => (name === undefined || entry.name === name) && (type === undefined || entry.entryType === type))
    .sort((a, b) => a.startTime - b.startTime);

class PerformanceObserverEntryList {
  #entries;

  /** @param {PerformanceEntry[]} entries */
  constructor(entries) {
    this.#entries = entries;
  }

  getEntries() { return select(this.#entries); }
  /** @param {string} type */
  getEntriesByType(type) { return select(this.#entries, undefined, `${type}`); }
  /** @param {string} name @param {string} [type] */
  getEntriesByName(name, type) { return select(this.#entries, `${name}`, type); }
}

const MODELLED_TYPES = ['function', 'mark', 'measure'];
const OTHER_TYPES = ['dns', 'gc', 'http', 'http2', 'net', 'resource'];

/** @type {PerformanceEntry[]} */
let kept = [];
/** @type {Set<PerformanceObserver>} */
const observers = new Set();
/** Observers with entries, which one immediate serves together. @type {Set<PerformanceObserver>} */
const owed = new Set();
let dispatchQueued = false;

class PerformanceObserver {
  #callback;
  /** @type {Set<string>} */
  #types = new Set();
  /** @type {PerformanceEntry[]} */
  #buffer = [];

  /** @param {Function} callback */
  constructor(callback) {
    validateFunction(callback, 'callback');
    this.#callback = callback;
  }

  static get supportedEntryTypes() {
    return [...MODELLED_TYPES, ...OTHER_TYPES].sort();
  }

  /** @param {{ entryTypes?: string[], type?: string, buffered?: boolean }} [options] */
  observe(options = {}) {
    validateObject(options, 'options');
    const { entryTypes, type, buffered } = options;
    if (entryTypes === undefined && type === undefined) throw missingArgs('options.entryTypes', 'options.type');
    if (entryTypes && type) throw invalidArgValue('options.entryTypes', entryTypes, 'options.entryTypes can not set with options.type together');
    if (entryTypes !== undefined) {
      validateArray(entryTypes, 'options.entryTypes');
      this.#types.clear();
    }
    for (const wanted of entryTypes ?? [`${type}`]) {
      if (OTHER_TYPES.includes(wanted)) binding('refusal').refuse(`performance entries of type '${wanted}'`);
      this.#types.add(wanted);
    }
    observers.add(this);
    if (buffered && type) for (const entry of select(kept, undefined, type)) this.#receive(entry);
  }

  disconnect() {
    observers.delete(this);
    owed.delete(this);
    this.#buffer = [];
    this.#types.clear();
  }

  takeRecords() {
    return this.#buffer.splice(0);
  }

  /** @param {PerformanceEntry} entry */
  #receive(entry) {
    this.#buffer.push(entry);
    owed.add(this);
    if (dispatchQueued) return;
    dispatchQueued = Boolean(new Immediate('PerformanceObserver', PerformanceObserver.#dispatch, { name: 'deliver entries' }));
  }

  static #dispatch() {
    dispatchQueued = false;
    const due = [...owed];
    owed.clear();
    for (const observer of due) observer.#callback(new PerformanceObserverEntryList(observer.takeRecords()), observer);
  }

  /** @template {PerformanceEntry} Entry @param {Entry} entry */
  static publish(entry) {
    if (entry.entryType !== 'function') kept.push(entry);
    for (const observer of observers) if (observer.#types.has(entry.entryType)) observer.#receive(entry);
    return entry;
  }
}

/** @type {Map<string, number>} */
const markTimes = new Map();

/** @param {unknown} name @param {{ startTime?: number, detail?: unknown }} [options] */
function mark(name, options) {
  if (arguments.length === 0) throw missingArgs('name');
  const entry = new PerformanceMark(name, options);
  markTimes.set(entry.name, entry.startTime);
  return PerformanceObserver.publish(entry);
}

/** @param {unknown} point a time, or a mark's name */
function timeOf(point) {
  const time = typeof point === 'number' ? point : markTimes.get(`${point}`);
  if (time !== undefined) return time;
  throw new (require('../dom-exception.js').DOMException)(`The "${point}" performance mark has not been set`, 'SyntaxError');
}

/** @param {string} name @param {any} [from] a mark, or `{ start, end, duration, detail }` @param {unknown} [to] */
function measure(name, from, to) {
  validateString(name, 'name');
  const { start, end = to, duration, detail } = typeof from === 'object' && from !== null ? from : { start: from, duration: undefined, detail: null };
  if (start !== undefined && end !== undefined && duration !== undefined) {
    throw codedError(TypeError, 'ERR_PERFORMANCE_MEASURE_INVALID_OPTIONS', 'Must not have options.start, options.end, and options.duration specified');
  }
  let endTime = start !== undefined && duration !== undefined ? timeOf(start) + duration : now();
  if (end !== undefined) endTime = timeOf(end);
  const startTime = start === undefined ? endTime - (duration ?? endTime) : timeOf(start);
  return PerformanceObserver.publish(
    new PerformanceMeasure({ name, entryType: 'measure', startTime, duration: endTime - startTime, detail: cloned(detail) }),
  );
}

/** @param {string} type @param {unknown} name */
function forget(type, name) {
  kept = kept.filter((entry) => entry.entryType !== type || (name !== undefined && entry.name !== `${name}`));
}

/** @param {unknown} [name] */
function clearMarks(name) {
  forget('mark', name);
  if (name === undefined) markTimes.clear();
  else markTimes.delete(`${name}`);
}

/** @param {Function} callback @param {{ histogram?: { record(nanoseconds: number): void } }} [options] */
function timerify(callback, options = {}) {
  validateFunction(callback, 'fn');
  /** @this {unknown} @param {...unknown} args */
  function timed(...args) {
    const startTime = now();
    const finish = () => {
      const duration = now() - startTime;
      options.histogram?.record(Math.ceil(duration * 1e6));
      PerformanceObserver.publish(new PerformanceEntry({ name: callback.name, entryType: 'function', startTime, duration, detail: args }));
    };
    const result = new.target ? Reflect.construct(callback, args) : Reflect.apply(callback, this, args);
    if (!new.target && typeof result?.finally === 'function') return result.finally(finish);
    finish();
    return result;
  }
  return Object.defineProperties(timed, { name: { value: `timerified ${callback.name}` }, length: { value: callback.length } });
}

module.exports = {
  PerformanceEntry,
  PerformanceMark,
  PerformanceMeasure,
  PerformanceObserver,
  PerformanceObserverEntryList,
  clearMarks,
  clearMeasures: (/** @type {unknown} */ name) => forget('measure', name),
  getEntries: () => select(kept),
  getEntriesByName: (/** @type {string} */ name, /** @type {string | undefined} */ type) => select(kept, `${name}`, type),
  getEntriesByType: (/** @type {string} */ type) => select(kept, undefined, `${type}`),
  mark,
  measure,
  timerify,
};
