'use strict';

const { bytesOf, knownEncoding, unfinishedUtf16, unfinishedUtf8 } = require('./internal/buffer/encodings.js');

const { decode } = binding('bytes');
const held = Symbol('unfinished character');
const NOTHING = new Uint8Array(0);

/** @param {Uint8Array} bytes */
const unfinishedBase64 = (bytes) => bytes.length % 3;

/** @type {Record<string, ((bytes: Uint8Array) => number) | undefined>} */
const UNFINISHED = {
  utf8: unfinishedUtf8,
  utf16le: unfinishedUtf16,
  base64: unfinishedBase64,
  base64url: unfinishedBase64,
};

/**
 * Turns chunks into text without splitting a character. It is a function, not a class,
 * because older code inherits from it with `StringDecoder.call(this)`.
 * @this {any}
 * @param {string} [encoding]
 */
function StringDecoder(encoding) {
  this.encoding = knownEncoding(encoding);
  this[held] = NOTHING;
}

/**
 * @this {any}
 * @param {string | ArrayBufferView} chunk
 * @returns {string}
 */
StringDecoder.prototype.write = function write(chunk) {
  if (typeof chunk === 'string') return chunk;
  if (!ArrayBuffer.isView(chunk)) {
    throw require('./internal/errors.js').invalidArgType('buf', ['Buffer', 'TypedArray', 'DataView'], chunk);
  }
  let bytes = bytesOf(chunk);
  if (this[held].length > 0) {
    const joined = new Uint8Array(this[held].length + bytes.length);
    joined.set(this[held]);
    joined.set(bytes, this[held].length);
    bytes = joined;
  }
  // Node gives out a UTF-16 unit that came a byte at a time, even if it is half a pair.
  const isLoneUnit = this.encoding === 'utf16le' && this[held].length === 1 && bytes.length === 2;
  const whole = bytes.length - (isLoneUnit ? 0 : (UNFINISHED[this.encoding]?.(bytes) ?? 0));
  this[held] = bytes.slice(whole);
  return decode(bytes.subarray(0, whole), this.encoding);
};

/**
 * @this {any}
 * @param {string | ArrayBufferView} [chunk]
 * @returns {string}
 */
StringDecoder.prototype.end = function end(chunk) {
  const text = (chunk === undefined ? '' : this.write(chunk)) + decode(this[held], this.encoding);
  this[held] = NOTHING;
  return text;
};

module.exports = { StringDecoder: /** @type {any} */ (StringDecoder) };
