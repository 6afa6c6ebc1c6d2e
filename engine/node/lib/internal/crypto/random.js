'use strict';
// Random bytes. They are seeded, so that a run repeats: nothing here is secret.

const { Buffer } = require('../../buffer.js');
const { validateFunction, validateNumber } = require('../validate.js');
const { viewOf } = require('./arguments.js');

const random = binding('random');
const errors = () => require('../errors.js');
const MAX_SIZE = 2 ** 31 - 1;

/**
 * @param {any} target
 * @param {any} offset in elements, as is `size`
 * @param {any} size
 */
function partOf(target, offset = 0, size = undefined) {
  const bytes = viewOf(target, 'buf', ['ArrayBuffer', 'ArrayBufferView']);
  const unit = target.BYTES_PER_ELEMENT ?? 1;
  validateNumber(offset, 'offset', 0, bytes.length / unit);
  if (size === undefined) return bytes.subarray(offset * unit);
  validateNumber(size, 'size', 0, MAX_SIZE);
  const end = (offset + size) * unit;
  if (end > bytes.length) throw errors().outOfRange('size + offset', `<= ${bytes.length}`, end);
  return bytes.subarray(offset * unit, end);
}

/**
 * With nothing to fill, Node calls back before it returns.
 * @param {string} api
 * @param {Uint8Array} part
 * @param {Function} named
 * @param {() => void} done
 */
function fillInPool(api, part, named, done) {
  if (part.length === 0 && byVersion({ 10: false, 18: true })) return done();
  random.make(api, part.length, named, (bytes) => {
    part.set(new Uint8Array(bytes));
    done();
  });
}

/**
 * @param {any} size
 * @param {any} [callback]
 */
function randomBytes(size, callback) {
  validateNumber(size, 'size', 0, MAX_SIZE);
  if (callback !== undefined) validateFunction(callback, 'callback');
  const buffer = Buffer.alloc(Math.floor(size));
  if (callback) return fillInPool('crypto.randomBytes', buffer, callback, () => callback(null, buffer));
  random.fillNow('crypto.randomBytes', buffer);
  return buffer;
}

/**
 * @param {unknown} target
 * @param {any[]} rest an offset and a size, both optional, then the callback
 */
function randomFill(target, ...rest) {
  const callback = rest.pop();
  const part = partOf(target, ...rest);
  validateFunction(callback, 'callback');
  fillInPool('crypto.randomFill', part, callback, () => callback(null, target));
}

/**
 * @param {unknown} target
 * @param {unknown} [offset]
 * @param {any} [size]
 */
function randomFillSync(target, offset, size) {
  random.fillNow('crypto.randomFillSync', partOf(target, offset, size));
  return target;
}

/** @param {any} array */
function getRandomValues(array) {
  const fail = (/** @type {string} */ message, /** @type {string} */ name) =>
    new (require('../dom-exception.js').DOMException)(message, name);
  if (!ArrayBuffer.isView(array) || !/Int|Uint/.test(Object(array)[Symbol.toStringTag])) {
    throw fail('The data argument must be an integer-type TypedArray', 'TypeMismatchError');
  }
  if (array.byteLength > 65536) throw fail('The requested length exceeds 65,536 bytes', 'QuotaExceededError');
  return randomFillSync(array);
}

function randomUUID() {
  const bytes = Buffer.alloc(16);
  random.fillNow('crypto.randomUUID', bytes);
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString('hex').replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

// randomInt draws on a stock of numbers. A call that finds it empty waits for a trip through
// the pool; any other calls back in a tick.
const STOCK_SIZE = 1024;
const MAX_RANGE = 2 ** 48 - 1;
let inStock = 0;
/** @type {(() => void)[]} */
const waitingForStock = [];

/**
 * @param {number} min
 * @param {number} max
 */
function draw(min, max) {
  const word = new BigUint64Array(1);
  random.fillNow('crypto.randomInt', new Uint8Array(word.buffer));
  inStock--;
  return min + Number(word[0] % BigInt(max - min));
}

/**
 * @param {number} min
 * @param {number} max
 * @param {(error: undefined, value: number) => void} callback
 */
function drawLater(min, max, callback) {
  if (inStock > 0) return binding('scheduler').nextTick('randomInt callback', callback, undefined, draw(min, max));
  if (waitingForStock.push(() => drawLater(min, max, callback)) > 1) return;
  random.make('crypto.randomInt', STOCK_SIZE, callback, () => {
    inStock = STOCK_SIZE;
    for (const retry of waitingForStock.splice(0)) retry();
  });
}

/** @param {any[]} args an optional minimum, the bound, and an optional callback */
function randomInt(...args) {
  const hasMin = args[1] !== undefined && typeof args[1] !== 'function';
  const [min, max, callback] = hasMin ? args : [0, ...args];
  if (callback !== undefined) validateFunction(callback, 'callback');
  for (const [name, value] of Object.entries({ min, max })) {
    if (!Number.isSafeInteger(value)) throw errors().invalidArgType(name, 'a safe integer', value);
  }
  if (max <= min) throw errors().outOfRange('max', `greater than the value of "min" (${min})`, max);
  if (max - min > MAX_RANGE) throw errors().outOfRange(hasMin ? 'max - min' : 'max', `<= ${MAX_RANGE}`, max - min);
  if (callback) return drawLater(min, max, callback);
  inStock ||= STOCK_SIZE;
  return draw(min, max);
}

module.exports = { getRandomValues, randomBytes, randomFill, randomFillSync, randomInt, randomUUID };
