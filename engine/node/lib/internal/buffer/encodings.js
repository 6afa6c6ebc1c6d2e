'use strict';

/** @type {Record<string, ByteEncoding | undefined>} */
const ENCODINGS = Object.assign(Object.create(null), {
  utf8: 'utf8',
  'utf-8': 'utf8',
  utf16le: 'utf16le',
  'utf-16le': 'utf16le',
  ucs2: 'utf16le',
  'ucs-2': 'utf16le',
  latin1: 'latin1',
  binary: 'latin1',
  ascii: 'ascii',
  base64: 'base64',
  base64url: 'base64url',
  hex: 'hex',
});

/**
 * The usual name of an encoding, or undefined if there is no such encoding. No name means UTF-8.
 * @param {unknown} name
 */
function normalizeEncoding(name) {
  if (name === undefined || name === null || name === '') return 'utf8';
  return ENCODINGS[String(name).toLowerCase()];
}

/** @param {unknown} name */
function knownEncoding(name) {
  const encoding = normalizeEncoding(name);
  if (encoding) return encoding;
  throw require('../errors.js').codedError(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${String(name)}`);
}

/**
 * The bytes of a view or an ArrayBuffer, not copied.
 * @param {ArrayBufferView | ArrayBufferLike} source
 */
function bytesOf(source) {
  return ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
}

/**
 * How many bytes at the end begin a UTF-8 character without finishing it.
 * @param {Uint8Array} bytes
 */
function unfinishedUtf8(bytes) {
  for (let count = 1; count <= Math.min(3, bytes.length); count++) {
    const leadingOnes = Math.clz32(~bytes[bytes.length - count] << 24);
    if (leadingOnes !== 1) return leadingOnes > count && leadingOnes <= 4 ? count : 0;
  }
  return 0;
}

/**
 * How many bytes at the end are half a UTF-16 unit, or the first unit of a pair.
 * @param {Uint8Array} bytes
 */
function unfinishedUtf16(bytes) {
  const odd = bytes.length % 2;
  return (bytes[bytes.length - odd - 1] & 0xfc) === 0xd8 ? odd + 2 : odd;
}

module.exports = { bytesOf, knownEncoding, normalizeEncoding, unfinishedUtf16, unfinishedUtf8 };
