'use strict';
// SharedArrayBuffer and Atomics. Threads take turns, so every operation is atomic as it
// is; what Atomics adds is letting the other threads catch up first.

const { memories } = require('./hosts.js');

const native = binding('atomics');

/** @param {SharedMemory} memory @param {ArrayBuffer} [buffer] */
function wrapMemory(memory, buffer = native.view(memory)) {
  memories.set(buffer, memory);
  return Object.setPrototypeOf(buffer, SharedArrayBuffer.prototype);
}

class SharedArrayBuffer {
  /** @param {number} length */
  constructor(length) {
    const buffer = new ArrayBuffer(length);
    // Typed arrays take only a real ArrayBuffer.
    return wrapMemory(native.share(buffer), buffer);
  }

  /** @returns {number} */
  get byteLength() {
    return Reflect.get(ArrayBuffer.prototype, 'byteLength', this);
  }

  /** @param {number} [start] @param {number} [end] */
  slice(start, end) {
    const { buffer } = Uint8Array.from(new Uint8Array(/** @type {any} */ (this)).subarray(start, end));
    return wrapMemory(native.share(buffer), buffer);
  }
}
Object.defineProperty(SharedArrayBuffer.prototype, Symbol.toStringTag, { value: 'SharedArrayBuffer', configurable: true });

/** @param {any} array @param {unknown} index */
function checkedIndex(array, index) {
  if (!/^(Big)?(Int|Uint)\d+Array$/.test(array?.[Symbol.toStringTag]) || !ArrayBuffer.isView(array)) {
    throw new TypeError(`${Object.prototype.toString.call(array)} is not an integer typed array.`);
  }
  const position = Math.trunc(Number(index)) || 0;
  if (position < 0 || position >= /** @type {any} */ (array).length) throw new RangeError('Invalid atomic access index');
  return position;
}

/** @param {any} array @param {any} value */
const operand = (array, value) => (typeof array[0] === 'bigint' ? BigInt(value) : Math.trunc(Number(value)) || 0);

/** How many times in a row the thread has looked at one element, and seen the same. */
const watch = { array: undefined, index: 0, value: undefined, repeats: 0 };
const SPINNING = 100;

/**
 * @param {(old: any, value: any, replacement: any, array: any) => unknown} combine gives what to store
 * @returns {(array: any, index: number, value?: any, replacement?: any) => any} gives what was there
 */
const update = (combine) => (array, index, value, replacement) => {
  const again = watch.array === array && watch.index === index;
  const position = again ? index : checkedIndex(array, index);
  native.access(again ? Math.max(watch.repeats - SPINNING, 0) : 0);
  const old = array[position];
  array[position] = combine(old, value === undefined ? value : operand(array, value), replacement, array);
  watch.repeats = again && old === watch.value && old === array[position] ? watch.repeats + 1 : 0;
  Object.assign(watch, { array, index: position, value: old });
  return old;
};

const exchange = update((_old, value) => value);

/** @param {any} array @param {unknown} index */
function waitable(array, index) {
  const position = checkedIndex(array, index);
  if (!/^(Int32|BigInt64)Array$/.test(array[Symbol.toStringTag])) {
    throw new TypeError(`${Object.prototype.toString.call(array)} is not an int32 or BigInt64 typed array.`);
  }
  native.access(0);
  return { position, memory: memories.get(array.buffer), offset: array.byteOffset + position * array.BYTES_PER_ELEMENT };
}

/**
 * @param {any} array
 * @param {unknown} index
 * @param {unknown} expected
 * @param {unknown} timeout
 * @returns {[memory: SharedMemory, offset: number, ms: number] | undefined} nothing if the element is not as expected
 */
function prepareWait(array, index, expected, timeout) {
  const { position, memory, offset } = waitable(array, index);
  if (!memory) throw new TypeError(`${Object.prototype.toString.call(array)} is not a shared typed array.`);
  if (array[position] !== array.constructor.of(expected)[0]) return undefined;
  return [memory, offset, Number.isNaN(Number(timeout)) ? Infinity : Number(timeout)];
}

/** @param {boolean} notified */
const outcome = (notified) => (notified ? 'ok' : 'timed-out');

const Atomics = Object.create(Object.prototype, { [Symbol.toStringTag]: { value: 'Atomics', configurable: true } });
const operations = {
  load: update((old) => old),
  add: update((old, value) => old + value),
  sub: update((old, value) => old - value),
  and: update((old, value) => old & value),
  or: update((old, value) => old | value),
  xor: update((old, value) => old ^ value),
  exchange,
  compareExchange: update((old, expected, replacement, array) => (old === array.constructor.of(expected)[0] ? replacement : old)),
  isLockFree: (/** @type {number} */ size) => [1, 2, 4, 8].includes(size),

  /** @param {any} array @param {number} index @param {any} value */
  store(array, index, value) {
    exchange(array, index, value ?? 0);
    return operand(array, value);
  },

  /** @param {any} array @param {number} index @param {any} expected @param {number} [timeout] */
  wait(array, index, expected, timeout) {
    const wait = prepareWait(array, index, expected, timeout);
    return wait ? outcome(native.wait(...wait)) : 'not-equal';
  },

  /** @param {any} array @param {number} index @param {any} expected @param {number} [timeout] */
  waitAsync(array, index, expected, timeout) {
    const wait = prepareWait(array, index, expected, timeout);
    if (!wait || wait[2] <= 0) return { async: false, value: wait ? 'timed-out' : 'not-equal' };
    return { async: true, value: new Promise((resolve) => native.waitAsync(...wait, (notified) => resolve(outcome(notified)))) };
  },

  /** @param {any} array @param {number} index @param {number} [count] */
  notify(array, index, count = Infinity) {
    const { memory, offset } = waitable(array, index);
    return memory ? native.notify(memory, offset, Number(count)) : 0;
  },
};
for (const [name, value] of Object.entries(operations)) {
  Object.defineProperty(Atomics, name, { value: Object.defineProperty(value, 'name', { value: name }), writable: true, configurable: true });
}

module.exports = { Atomics, SharedArrayBuffer, wrapMemory };
