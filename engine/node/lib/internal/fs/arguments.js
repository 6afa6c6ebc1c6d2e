'use strict';
// The arguments that fs functions share.

const { validateAbortSignal, validateInteger } = require('../validate.js');

const errors = () => require('../errors.js');
const bufferClass = () => require('../../buffer.js').Buffer;

/**
 * @param {any} path
 * @returns {string}
 */
function toPath(path, name = 'path') {
  let text = path;
  if (path instanceof Uint8Array) text = bufferClass().from(path).toString();
  else if (path?.href && path.protocol) text = require('../../url.js').fileURLToPath(path);
  if (typeof text !== 'string') throw errors().invalidArgType(name, ['string', 'Buffer', 'URL'], path);
  if (text.includes('\0')) {
    throw errors().invalidArgValue(name, path, 'must be a string, Uint8Array, or URL without null bytes');
  }
  return text;
}

/** @param {any} fd */
function toDescriptor(fd) {
  validateInteger(fd, 'fd', 0, 2 ** 31 - 1);
  return /** @type {number} */ (fd);
}

/**
 * A string stands for `{ encoding }`.
 * @param {any} options
 * @returns {Record<string, any>}
 */
function toOptions(options) {
  if (options === null || options === undefined || typeof options === 'function') return {};
  const given = typeof options === 'string' ? { encoding: options } : options;
  if (typeof given !== 'object') throw errors().invalidArgType('options', ['string', 'Object'], options);
  const { encoding } = given;
  if (encoding && encoding !== 'utf8' && encoding !== 'buffer' && !bufferClass().isEncoding(encoding)) {
    throw errors().invalidArgValue('encoding', encoding, 'is invalid encoding');
  }
  validateAbortSignal(given.signal, 'options.signal');
  return given;
}

/** @type {Record<string, number>} */
const FLAGS = { r: 0, 'r+': 2, w: 577, 'w+': 578, wx: 705, 'wx+': 706, a: 1089, 'a+': 1090, ax: 1217, 'ax+': 1218 };

/** @param {any} flags */
function toFlags(flags) {
  if (typeof flags === 'number') return flags;
  // "x" and "s" may stand on either side of the letter, and "s" changes nothing in the model.
  const usual = String(flags ?? 'r')
    .replace(/^([xs])([rwa])/, '$2$1')
    .replace(/^([ra])s/, '$1');
  if (!Object.hasOwn(FLAGS, usual)) throw errors().invalidArgValue('flags', flags);
  return FLAGS[usual];
}

/**
 * @param {any} mode
 * @param {number} [fallback]
 * @returns {number}
 */
function toMode(mode, fallback) {
  if (typeof mode === 'string') {
    if (/^[0-7]+$/.test(mode)) return Number.parseInt(mode, 8);
    throw errors().invalidArgValue('mode', mode, 'must be a 32-bit unsigned integer or an octal string');
  }
  validateInteger(mode ?? fallback, 'mode', 0, 2 ** 32 - 1);
  return mode ?? fallback;
}

/**
 * @param {any} time a Date, or seconds
 * @param {string} name
 */
function toMilliseconds(time, name) {
  if (time instanceof Date) return time.getTime();
  if ((typeof time === 'string' || typeof time === 'number') && Number.isFinite(Number(time))) {
    return Number(time) < 0 ? Date.now() : Number(time) * 1000;
  }
  throw errors().invalidArgType(name, ['Date', 'Time in seconds'], time);
}

/** @param {ArrayBufferView} view */
const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/**
 * @param {any} data
 * @param {any} encoding
 * @returns {Uint8Array}
 */
function toBytes(data, encoding, name = 'data') {
  if (ArrayBuffer.isView(data)) return bytesOf(data);
  if (typeof data !== 'string' && byVersion({ 10: false, 18: true })) {
    throw errors().invalidArgType(name, ['string', 'Buffer', 'TypedArray', 'DataView'], data);
  }
  if (encoding && encoding !== 'utf8') return bufferClass().from(String(data), encoding);
  return new Uint8Array(binding('bytes').encode(String(data), 'utf8'));
}

/**
 * A file's name as the options ask for it.
 * @param {string} name
 * @param {any} encoding
 */
function encodeName(name, encoding) {
  if (!encoding || encoding === 'utf8') return name;
  const bytes = bufferClass().from(name);
  return encoding === 'buffer' ? bytes : bytes.toString(encoding);
}

/** @param {{ aborted: boolean, reason?: unknown } | undefined} signal */
function throwIfAborted(signal) {
  if (signal?.aborted) throw new (errors().AbortError)(undefined, { cause: signal.reason });
}

module.exports = {
  bytesOf,
  encodeName,
  throwIfAborted,
  toBytes,
  toDescriptor,
  toFlags,
  toMilliseconds,
  toMode,
  toOptions,
  toPath,
};
