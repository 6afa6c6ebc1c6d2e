'use strict';
// The library cannot use `async function*`. A plain generator stands in for the body, and takes
// the same microtask hops: `yield value` yields, and `yield awaiting(promise)` awaits.

class Awaited {
  /** @param {unknown} value */
  constructor(value) { this.value = value; }
}

/** @typedef {'next' | 'throw' | 'return'} Method */

class AsyncGenerator {
  #body;
  #direct;
  /** @type {{ method: Method, value: unknown, resolve: Function, reject: Function }[]} */
  #requests = [];

  /**
   * @param {Generator<unknown, void, any>} body
   * @param {boolean} [direct] Yield and return without the hop that awaits their value, as a hand-made iterator does.
   */
  constructor(body, direct = false) {
    this.#body = body;
    this.#direct = direct;
  }

  /** @param {unknown} [value] */
  next(value) { return this.#request('next', value); }
  /** @param {unknown} error */
  throw(error) { return this.#request('throw', error); }
  /** @param {unknown} [value] */
  return(value) { return this.#request('return', value); }
  [Symbol.asyncIterator]() { return this; }

  /** @param {Method} method @param {unknown} value @returns {Promise<IteratorResult<any>>} */
  #request(method, value) {
    return new Promise((resolve, reject) => {
      if (this.#requests.push({ method, value, resolve, reject }) === 1) this.#serve();
    });
  }

  #serve() {
    const { method, value } = this.#requests[0];
    if (method === 'return' && !this.#direct) this.#await(value, (result) => this.#step('return', result));
    else this.#step(method, value);
  }

  /** @param {unknown} value @param {(result: unknown) => void} proceed */
  #await(value, proceed) {
    Promise.resolve(value).then(proceed, (error) => this.#step('throw', error));
  }

  /** @param {Method} method @param {any} input */
  #step(method, input) {
    let step;
    try {
      step = this.#body[method](input);
    } catch (error) {
      return this.#answer('reject', error);
    }
    if (step.done) this.#answer('resolve', { value: step.value, done: true });
    else if (step.value instanceof Awaited) this.#await(step.value.value, (result) => this.#step('next', result));
    else if (this.#direct) this.#answer('resolve', { value: step.value, done: false });
    else this.#await(step.value, (value) => this.#answer('resolve', { value, done: false }));
  }

  /** @param {'resolve' | 'reject'} how @param {unknown} outcome */
  #answer(how, outcome) {
    this.#requests.shift()?.[how](outcome);
    if (this.#requests.length > 0) this.#serve();
  }
}

/** @param {unknown} value */
const awaiting = (value) => new Awaited(value);

/**
 * `for await (const item of iterable) { if (yield* visit(item)) break; }`, for use with `yield*`.
 * @param {any} iterable
 * @param {(item: any) => Generator<unknown, boolean | void, any>} visit
 * @returns {Generator<unknown, void, any>}
 */
function* forAwait(iterable, visit) {
  const iterator = iterable[Symbol.asyncIterator]?.() ?? fromSync(iterable[Symbol.iterator]());
  for (;;) {
    const step = yield awaiting(iterator.next());
    if (step.done) return;
    let leaving = true;
    try {
      leaving = Boolean(yield* visit(step.value));
    } finally {
      if (leaving && iterator.return) yield awaiting(iterator.return());
    }
    if (leaving) return;
  }
}

/** @param {Iterator<unknown>} iterator */
function fromSync(iterator) {
  /** @param {IteratorResult<unknown>} step */
  const settle = ({ value, done }) => Promise.resolve(value).then((result) => ({ value: result, done }));
  return {
    next: () => settle(iterator.next()),
    return: () => iterator.return ? settle(iterator.return()) : Promise.resolve({ done: true }),
  };
}

module.exports = { AsyncGenerator, awaiting, forAwait };
