'use strict';
// Async iteration over anything: the steps behind for await, yield* and Array.fromAsync.

const { then } = Promise.prototype;
const NativePromise = Promise;

/** What an await waits for. Before Node 12 that was always a new promise, two hops behind. */
const awaitable = byVersion({
  10: (/** @type {unknown} */ value) => new NativePromise((resolve) => resolve(value)),
  18: (/** @type {unknown} */ value) => /** @type {any} */ (value),
});

const closesOnRejection = byVersion({ 10: false, 24: true });

/** @param {unknown} value */
const isObject = (value) => Object(value) === value;

/**
 * @param {any} result
 * @returns {IteratorResult<unknown>}
 */
function checkResult(result) {
  if (!isObject(result)) throw new TypeError(`Iterator result ${String(result)} is not an object`);
  return result;
}

/** @param {any} iterator */
function closeQuietly(iterator) {
  try {
    iterator.return?.();
  } catch {
    // The failure that made it close is the one to report.
  }
}

const noThrowMethod = () => new TypeError("The iterator does not provide a 'throw' method");

/** A sync iterator seen as an async one, which waits for each value. */
class AwaitingIterator {
  /** @param {any} iterator */
  constructor(iterator) {
    this.iterator = iterator;
    this.advance = iterator.next;
  }

  /** @param {unknown[]} args */
  next(...args) {
    return this.settle(closesOnRejection, () => Reflect.apply(this.advance, this.iterator, args));
  }

  /** @param {unknown[]} args */
  return(...args) {
    const method = this.iterator.return;
    if (method == null) return NativePromise.resolve({ value: args[0], done: true });
    return this.settle(false, () => Reflect.apply(method, this.iterator, args));
  }

  /** @param {unknown} error */
  throw(error) {
    return this.settle(closesOnRejection, () => {
      const method = this.iterator.throw;
      if (method != null) return method.call(this.iterator, error);
      if (!closesOnRejection) throw error;
      this.iterator.return?.();
      throw noThrowMethod();
    });
  }

  /**
   * @param {boolean} closes
   * @param {() => unknown} step
   */
  settle(closes, step) {
    try {
      const { done, value } = checkResult(step());
      /** @param {unknown} error */
      const close = (error) => {
        closeQuietly(this.iterator);
        throw error;
      };
      const unwrap = (/** @type {unknown} */ settled) => ({ value: settled, done: Boolean(done) });
      return then.call(NativePromise.resolve(awaitable(value)), unwrap, closes && !done ? close : undefined);
    } catch (error) {
      return NativePromise.reject(error);
    }
  }
}

/** The state of one for await loop. The compiler writes the loop around these methods. */
class AsyncLoop {
  /** Whether the iterator has given a value, and so must be closed if the loop is left now. */
  open = false;
  /** @type {unknown} */
  value;
  /** @type {unknown} */
  closing;

  /** @param {any} iterator */
  constructor(iterator) {
    this.iterator = iterator;
    this.advance = iterator.next;
  }

  next() {
    this.open = false;
    return Reflect.apply(this.advance, this.iterator, []);
  }

  /** @param {unknown} result */
  accept(result) {
    const step = checkResult(result);
    if (step.done) return false;
    this.value = step.value;
    this.open = true;
    return true;
  }

  /** Starts to close the iterator, and reports whether there is a `closing` to wait for. */
  close() {
    const method = this.open ? this.iterator.return : undefined;
    this.open = false;
    if (method == null) return false;
    this.closing = method.call(this.iterator);
    return true;
  }

  /** @param {unknown} result */
  check(result) {
    checkResult(result);
  }
}

/**
 * @param {any} iterable
 * @param {string} written how the program spells it
 */
function iterate(iterable, written) {
  if (iterable == null) throw new TypeError(`Cannot read properties of ${iterable} (reading 'Symbol(Symbol.asyncIterator)')`);
  const asyncMethod = iterable[Symbol.asyncIterator];
  const method = asyncMethod ?? iterable[Symbol.iterator];
  if (typeof method !== 'function') {
    throw new TypeError(`${written.replace(/\(\.\.\.\)$/, '$& is not a function or its return value')} is not async iterable`);
  }
  const iterator = method.call(iterable);
  if (!isObject(iterator)) throw new TypeError(`Result of the Symbol.${asyncMethod ? 'asyncIterator' : 'iterator'} method is not an object`);
  return new AsyncLoop(asyncMethod ? iterator : new AwaitingIterator(iterator));
}

/**
 * @this {unknown}
 * @param {any} items
 * @param {(value: unknown, index: number) => unknown} [map]
 * @param {unknown} [receiver]
 */
async function fromAsync(items, map, receiver) {
  if (map !== undefined && typeof map !== 'function') throw new TypeError(`${String(map)} is not a function`);
  const result = typeof this === 'function' ? Reflect.construct(this, []) : [];
  let index = 0;
  if (items[Symbol.asyncIterator] == null && items[Symbol.iterator] == null) {
    for (const length = Math.trunc(items.length); index < length; index++) {
      const value = await items[index];
      result[index] = map ? await map.call(receiver, value, index) : value;
    }
    return result;
  }
  const loop = iterate(items, 'items');
  try {
    for (; loop.accept(await loop.next()); index++) {
      result[index] = map ? await map.call(receiver, loop.value, index) : loop.value;
    }
  } catch (error) {
    try {
      // Unlike for await, V8 also closes an iterator that has itself failed.
      loop.open = true;
      if (loop.close()) await loop.closing;
    } catch {
      // As in closeQuietly.
    }
    throw error;
  }
  return result;
}

module.exports = { awaitable, checkResult, noThrowMethod, iterate, fromAsync };
