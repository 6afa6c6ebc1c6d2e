'use strict';
// Comparing, copying, filling and searching Buffers.

const { codedError, invalidArgType, invalidArgValue, outOfRange } = require('../errors.js');
const { validateInteger } = require('../validate.js');
const { bytesOf, knownEncoding } = require('./encodings.js');

const native = binding('bytes');

/**
 * @param {unknown} value
 * @param {string} name
 */
function validateBytes(value, name) {
  if (!(value instanceof Uint8Array)) throw invalidArgType(name, ['Buffer', 'Uint8Array'], value);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
function position(value, name) {
  const index = Math.floor(Number(value)) || 0;
  if (index < 0) throw outOfRange(name, '>= 0', index);
  return index;
}

/**
 * @param {unknown} value
 * @param {unknown} encoding
 */
function patternOf(value, encoding) {
  if (typeof value === 'string') return new Uint8Array(native.encode(value, knownEncoding(encoding)));
  return ArrayBuffer.isView(value) ? bytesOf(value) : Uint8Array.of(Number(value));
}

/**
 * @param {Uint8Array} buffer
 * @param {unknown} value
 * @param {unknown} offset
 * @param {unknown} encoding
 * @param {boolean} forwards
 * @returns {number}
 */
function search(buffer, value, offset, encoding, forwards) {
  if (typeof offset === 'string') return search(buffer, value, undefined, offset, forwards);
  if (typeof value !== 'number' && typeof value !== 'string' && !(value instanceof Uint8Array)) {
    throw invalidArgType('value', ['number', 'string', 'Buffer', 'Uint8Array'], value);
  }
  const needle = patternOf(value, encoding);
  let from = Math.trunc(Number(offset));
  if (Number.isNaN(from)) from = forwards ? 0 : buffer.length;
  if (from < 0) from += buffer.length;
  if (from < 0 && !forwards && needle.length > 0) return -1;
  from = Math.min(Math.max(from, 0), buffer.length);
  if (!forwards) return native.lastIndexOf(buffer.subarray(0, from + needle.length), needle);
  const found = native.indexOf(buffer.subarray(from), needle);
  return found < 0 ? -1 : from + found;
}

/**
 * @param {Uint8Array} buffer
 * @param {number} size
 */
function swap(buffer, size) {
  if (buffer.length % size !== 0) {
    throw codedError(RangeError, 'ERR_INVALID_BUFFER_SIZE', `Buffer size must be a multiple of ${size * 8}-bits`);
  }
  const bytes = bytesOf(buffer);
  for (let at = 0; at < bytes.length; at += size) bytes.subarray(at, at + size).reverse();
  return buffer;
}

const statics = {
  compare(/** @type {Uint8Array} */ a, /** @type {Uint8Array} */ b) {
    validateBytes(a, 'buf1');
    validateBytes(b, 'buf2');
    return native.compare(a, b);
  },
};

/** @type {Record<string, (...args: any[]) => unknown> & ThisType<Uint8Array>} */
const methods = {
  equals(other) {
    validateBytes(other, 'otherBuffer');
    return native.compare(this, other) === 0;
  },

  compare(target, targetStart = 0, targetEnd = target?.length, sourceStart = 0, sourceEnd) {
    validateBytes(target, 'target');
    sourceEnd ??= this.length;
    validateInteger(targetStart, 'targetStart', 0);
    validateInteger(targetEnd, 'targetEnd', 0, target.length);
    validateInteger(sourceStart, 'sourceStart', 0);
    validateInteger(sourceEnd, 'sourceEnd', 0, this.length);
    return native.compare(this.subarray(sourceStart, sourceEnd), target.subarray(targetStart, targetEnd));
  },

  copy(target, targetStart = 0, sourceStart = 0, sourceEnd = Infinity) {
    if (!ArrayBuffer.isView(target)) validateBytes(target, 'target');
    const room = bytesOf(target).subarray(position(targetStart, 'targetStart'));
    if (sourceStart < 0 || sourceStart > this.length)
      throw outOfRange('sourceStart', `>= 0 && <= ${this.length}`, sourceStart);
    const part = bytesOf(this).subarray(sourceStart, position(sourceEnd, 'sourceEnd')).subarray(0, room.length);
    room.set(part);
    return part.length;
  },

  fill(value, ...rest) {
    const named = typeof value === 'string' ? rest.findIndex((argument) => typeof argument === 'string') : -1;
    const [offset = 0, end = this.length] = named < 0 ? rest : rest.slice(0, named);
    const pattern = patternOf(value === '' ? 0 : value, rest[named]);
    validateInteger(offset, 'offset', 0);
    validateInteger(end, 'end', 0, this.length);
    const room = bytesOf(this).subarray(offset, end);
    if (room.length > 0 && pattern.length === 0) throw invalidArgValue('value', value);
    room.set(pattern.subarray(0, room.length));
    for (let filled = pattern.length; filled < room.length; filled *= 2) room.copyWithin(filled, 0, filled);
    return this;
  },

  indexOf(value, offset, encoding) {
    return search(this, value, offset, encoding, true);
  },
  lastIndexOf(value, offset, encoding) {
    return search(this, value, offset, encoding, false);
  },
  includes(value, offset, encoding) {
    return search(this, value, offset, encoding, true) >= 0;
  },
  swap16() {
    return swap(this, 2);
  },
  swap32() {
    return swap(this, 4);
  },
  swap64() {
    return swap(this, 8);
  },
};

module.exports = { methods, statics };
