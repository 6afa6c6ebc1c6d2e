'use strict';
const { AsyncGenerator, awaiting, forAwait } = require('../async-generator.js');
const { codedError, invalidArgType, outOfRange } = require('../errors.js');
const { abortError, checkSignal, finished } = require('./finished.js');
const { from } = require('./from.js');
const { Readable } = require('./readable.js');
const { AbortController } = require('../abort.js');

/** @typedef {{ signal?: any, concurrency?: number, highWaterMark?: number }} Options */
/** @typedef {(item: any, options: { signal: any }) => any} Visitor */

const skipped = Symbol('skipped');
const end = Symbol('end');

/** @param {Options} [options] */
function checkOptions(options) {
  if (options != null && typeof options !== 'object') throw invalidArgType('options', 'Object', options);
  if (options?.signal != null) checkSignal(options.signal, 'options.signal');
}

/** @param {unknown} fn @param {string} [name] */
function checkFunction(fn, name = 'fn') {
  if (typeof fn !== 'function') throw invalidArgType(name, ['Function', 'AsyncFunction'], fn);
}

/** @param {Options} [options] */
function throwIfAborted(options) {
  if (options?.signal?.aborted) throw abortError(options.signal);
}

/** A place for one party to wait until the other has made progress. */
class Gate {
  /** @type {(value?: unknown) => void} */
  open = () => {};
  wait() { return new Promise((resolve) => { this.open = resolve; }); }
}

/** Calls `fn` on several items at a time, and keeps the results in order. */
class Mapper {
  /** @type {unknown[]} */
  #results = [];
  #running = 0;
  #stopped = false;
  #consumer = new Gate();
  #producer = new Gate();

  /** @param {any} source @param {Visitor} fn @param {Options} [options] */
  constructor(source, fn, options) {
    checkFunction(fn);
    checkOptions(options);
    this.source = source;
    this.fn = fn;
    this.options = options;
    this.concurrency = Math.floor(options?.concurrency ?? 1);
    if (!(this.concurrency >= 1)) throw outOfRange('options.concurrency', `>= 1 && <= ${Number.MAX_SAFE_INTEGER}`, this.concurrency);
    this.capacity = this.concurrency + Math.floor(options?.highWaterMark ?? this.concurrency - 1);
  }

  #isFull() { return this.#results.length >= this.capacity || this.#running >= this.concurrency; }

  #makeRoom() {
    if (!this.#stopped && !this.#isFull()) this.#producer.open();
  }

  /** @param {unknown} outcome */
  #track(outcome) {
    const result = Promise.resolve(outcome);
    const settled = () => {
      this.#running--;
      this.#makeRoom();
    };
    this.#running++;
    result.then(settled, () => {
      this.#stopped = true;
      settled();
    });
    this.#results.push(result);
    this.#consumer.open();
  }

  async #produce() {
    const context = { signal: this.options?.signal ?? new AbortController().signal };
    try {
      for await (const item of this.source) {
        if (this.#stopped) return;
        throwIfAborted(this.options);
        let outcome;
        try {
          outcome = (0, this.fn)(item, context);
        } catch (error) {
          outcome = Promise.reject(error);
        }
        this.#track(outcome);
        if (!this.#stopped && this.#isFull()) await this.#producer.wait();
      }
      this.#results.push(end);
    } catch (error) {
      this.#track(Promise.reject(error));
    } finally {
      this.#stopped = true;
      this.#consumer.open();
    }
  }

  /** @returns {Generator<unknown, void, any>} */
  *consume() {
    this.#produce();
    try {
      for (;;) {
        if (this.#results.length === 0) yield awaiting(this.#consumer.wait());
        if (this.#results.length === 0) continue;
        const result = yield awaiting(this.#results[0]);
        if (result === end) return;
        throwIfAborted(this.options);
        if (result !== skipped) yield result;
        this.#results.shift();
        this.#makeRoom();
      }
    } finally {
      this.#stopped = true;
      this.#producer.open();
    }
  }
}

/** @param {any} source @param {Visitor} fn @param {Options} [options] */
const map = (source, fn, options) => new AsyncGenerator(new Mapper(source, fn, options).consume());

/** @param {any} source @param {Visitor} fn @param {Options} [options] */
function filter(source, fn, options) {
  checkFunction(fn);
  return map(source, async (item, context) => await fn(item, context) ? item : skipped, options);
}

/** @param {unknown} value @param {Options} [options] */
function countOf(value, options) {
  checkOptions(options);
  const count = Number(value) || 0;
  if (count < 0) throw outOfRange('number', '>= 0', count);
  return count;
}

/** The operators that return a stream. @type {Record<string, (source: any, ...args: any[]) => unknown>} */
const streaming = {
  map,
  filter,
  flatMap(source, fn, options) {
    return new AsyncGenerator(forAwait(map(source, fn, options), (items) => forAwait(items, function* (item) { yield item; })));
  },
  drop(source, number, options) {
    let left = countOf(number, options);
    return new AsyncGenerator(forAwait(source, function* (item) {
      throwIfAborted(options);
      if (left-- <= 0) yield item;
    }));
  },
  take(source, number, options) {
    let left = countOf(number, options);
    return new AsyncGenerator(forAwait(source, function* (item) {
      throwIfAborted(options);
      if (left-- > 0) yield item;
      return left < byVersion({ 10: 0, 20: 1 });
    }));
  },
};

/** The operators that return a promise. @type {Record<string, (source: any, ...args: any[]) => Promise<unknown>>} */
const collecting = {
  async find(source, fn, options) {
    for await (const item of filter(source, fn, options)) return item;
    return undefined;
  },
  async some(source, fn, options) {
    for await (const _ of filter(source, fn, options)) return true;
    return false;
  },
  async every(source, fn, options) {
    checkFunction(fn);
    return !await collecting.some(source, async (/** @type {unknown[]} */ ...args) => !await fn(...args), options);
  },
  async forEach(source, fn, options) {
    checkFunction(fn);
    /** @type {Visitor} */
    const visit = async (item, context) => {
      await fn(item, context);
      return skipped;
    };
    for await (const _ of map(source, visit, options));
  },
  async toArray(source, options) {
    checkOptions(options);
    const items = [];
    for await (const item of source) {
      throwIfAborted(options);
      items.push(item);
    }
    return items;
  },
  async reduce(source, reducer, ...rest) {
    let [total, options] = rest;
    checkFunction(reducer, 'reducer');
    checkOptions(options);
    if (options?.signal?.aborted) {
      await new Promise((resolve) => finished(source.destroy(abortError(options.signal)), resolve));
      throwIfAborted(options);
    }
    const context = { signal: options?.signal ?? new AbortController().signal };
    let seeded = rest.length > 0;
    for await (const item of source) {
      throwIfAborted(options);
      total = seeded ? await reducer(total, item, context) : item;
      seeded = true;
    }
    if (!seeded) throw codedError(TypeError, 'ERR_MISSING_ARGS', 'Reduce of an empty stream requires an initial value');
    return total;
  },
};

/** @param {string} name @param {unknown} source @param {unknown[]} args */
function apply(name, source, args) {
  return name in streaming ? from(Readable, streaming[name](source, ...args)) : collecting[name](source, ...args);
}

module.exports = { apply };
