'use strict';

const { bytesOf, unfinishedUtf16, unfinishedUtf8 } = require('../buffer/encodings.js');
const { codedError, invalidArgType } = require('../errors.js');
const { showAs } = require('../web-class.js');
const { validateString } = require('../validate.js');

const native = binding('bytes');

class TextEncoder {
  get encoding() {
    return 'utf-8';
  }

  encode(text = '') {
    return new Uint8Array(native.encode(`${text}`, 'utf8'));
  }

  /**
   * @param {string} text
   * @param {Uint8Array} destination
   */
  encodeInto(text, destination) {
    validateString(text, 'src');
    if (!(destination instanceof Uint8Array)) throw invalidArgType('dest', 'Uint8Array', destination);
    const bytes = new Uint8Array(native.encode(text, 'utf8')).subarray(0, destination.length);
    const whole = bytes.subarray(0, bytes.length - unfinishedUtf8(bytes));
    destination.set(whole);
    return { read: native.decode(whole, 'utf8').length, written: whole.length };
  }
}

/** @param {unknown} label */
function encodingOf(label) {
  const name = `${label}`.trim().toLowerCase();
  if (/^(?:unicode-1-1-)?utf-?8$/.test(name)) return 'utf-8';
  if (/^utf-16(?:le)?$/.test(name)) return 'utf-16le';
  if (/^(?:latin\d|l\d|(?:us-)?ascii|iso|windows|cp\d|koi|gb|big5|euc|shift|sjis|ibm|mac|utf-16be)/.test(name)) {
    binding('refusal').refuse(`TextDecoder for ${name}`);
  }
  throw codedError(RangeError, 'ERR_ENCODING_NOT_SUPPORTED', `The "${label}" encoding is not supported`);
}

class TextDecoder {
  #encoding;
  #fatal;
  #ignoreBOM;
  #held = new Uint8Array(0);
  #atStart = true;

  /** @param {{ fatal?: boolean, ignoreBOM?: boolean } | null} [options] */
  constructor(label = 'utf-8', options = {}) {
    this.#encoding = encodingOf(label);
    this.#fatal = Boolean(options?.fatal);
    this.#ignoreBOM = Boolean(options?.ignoreBOM);
  }

  get encoding() {
    return this.#encoding;
  }

  get fatal() {
    return this.#fatal;
  }

  get ignoreBOM() {
    return this.#ignoreBOM;
  }

  /**
   * @param {ArrayBufferView | ArrayBuffer} [input]
   * @param {{ stream?: boolean } | null} [options]
   */
  decode(input = new Uint8Array(0), options = {}) {
    if (!ArrayBuffer.isView(input) && binding('values').kindOf(input) !== 'ArrayBuffer') {
      throw codedError(
        TypeError,
        'ERR_INVALID_ARG_TYPE',
        'The "input" argument must be an instance of SharedArrayBuffer, ArrayBuffer or ArrayBufferView.',
      );
    }
    const bytes = new Uint8Array(this.#held.length + input.byteLength);
    bytes.set(this.#held);
    bytes.set(bytesOf(input), this.#held.length);
    const isUtf8 = this.#encoding === 'utf-8';
    const whole = bytes.subarray(
      0,
      bytes.length - (options?.stream ? (isUtf8 ? unfinishedUtf8 : unfinishedUtf16)(bytes) : 0),
    );
    this.#held = bytes.slice(whole.length);

    const raw = native.decode(whole, isUtf8 ? 'utf8' : 'utf16le');
    const text = isUtf8 ? raw : require('./helpers.js').toUSVString(raw) + '\ufffd'.repeat(whole.length % 2);
    if (this.#fatal && (isUtf8 ? !native.isUtf8(whole) : text !== raw)) {
      throw codedError(
        TypeError,
        'ERR_ENCODING_INVALID_ENCODED_DATA',
        `The encoded data was not valid for encoding ${this.#encoding}`,
      );
    }
    const dropsMark = this.#atStart && !this.#ignoreBOM && text.startsWith('\ufeff');
    this.#atStart = !options?.stream || (this.#atStart && text === '');
    return dropsMark ? text.slice(1) : text;
  }
}

showAs(TextEncoder, ['encoding'], () => '');
showAs(TextDecoder, ['encoding', 'fatal', 'ignoreBOM']);

module.exports = { TextDecoder, TextEncoder };
