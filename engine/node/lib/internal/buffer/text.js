'use strict';
// The functions of `buffer` that test and convert text.

const { invalidArgType, missingArgs } = require('../errors.js');
const { bytesOf, knownEncoding } = require('./encodings.js');

const native = binding('bytes');

/** @param {string} message */
function invalidCharacter(message) {
  const { DOMException } = require('../dom-exception.js');
  return new DOMException(message, 'InvalidCharacterError');
}

/** @param {unknown} input */
function btoa(input) {
  if (arguments.length === 0) throw missingArgs('input');
  const text = `${input}`;
  if (/[\u0100-\uffff]/.test(text)) throw invalidCharacter('Invalid character');
  return native.decode(new Uint8Array(native.encode(text, 'latin1')), 'base64');
}

/** @param {unknown} input */
function atob(input) {
  if (arguments.length === 0) throw missingArgs('input');
  let text = `${input}`.replace(/[\t\n\f\r ]/g, '');
  if (text.length % 4 === 0) text = text.replace(/==?$/, '');
  if (/[^A-Za-z0-9+/]/.test(text)) throw invalidCharacter('Invalid character');
  if (text.length % 4 === 1) throw invalidCharacter('The string to be decoded is not correctly encoded.');
  return native.decode(new Uint8Array(native.encode(text, 'base64')), 'latin1');
}

/** @param {any} input */
function checkedBytes(input) {
  if (/^(?:TypedArray|ArrayBuffer)$/.test(binding('values').kindOf(input))) return bytesOf(input);
  throw invalidArgType('input', ['ArrayBuffer', 'Buffer', 'TypedArray'], input);
}

/** @param {unknown} input */
const isUtf8 = (input) => native.isUtf8(checkedBytes(input));

/** @param {unknown} input */
function isAscii(input) {
  const bytes = checkedBytes(input);
  return native.isUtf8(bytes) && native.decode(bytes, 'utf8').length === bytes.length;
}

/**
 * @param {unknown} source
 * @param {string} fromEncoding
 * @param {string} toEncoding
 */
function transcode(source, fromEncoding, toEncoding) {
  if (!(source instanceof Uint8Array)) throw invalidArgType('source', ['Buffer', 'Uint8Array'], source);
  const target = knownEncoding(toEncoding);
  let text = native.decode(source, knownEncoding(fromEncoding));
  if (target === 'ascii') text = text.replace(/[\x80-\u{10ffff}]/gu, '?');
  if (target === 'latin1') text = text.replace(/[\u0100-\u{10ffff}]/gu, '?');
  return require('../../buffer.js').Buffer.from(text, target);
}

module.exports = { atob, btoa, isAscii, isUtf8, transcode };
