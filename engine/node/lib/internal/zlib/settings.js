'use strict';
// zlib's options, constants and errors.

const { Buffer } = require('../../buffer.js');

const errors = () => require('../errors.js');

/** @satisfies {Record<string, ZlibKind>} */
const KINDS = {
  Deflate: { packs: true, format: 'zlib' },
  Inflate: { packs: false, format: 'zlib' },
  Gzip: { packs: true, format: 'gzip' },
  Gunzip: { packs: false, format: 'gzip' },
  DeflateRaw: { packs: true, format: 'raw' },
  InflateRaw: { packs: false, format: 'raw' },
  Unzip: { packs: false, format: 'either' },
};

/** @type {Record<string, number>} */
// prettier-ignore
const constants = Object.assign(Object.create(null), {
  Z_NO_FLUSH: 0, Z_PARTIAL_FLUSH: 1, Z_SYNC_FLUSH: 2, Z_FULL_FLUSH: 3, Z_FINISH: 4, Z_BLOCK: 5,
  Z_OK: 0, Z_STREAM_END: 1, Z_NEED_DICT: 2, Z_ERRNO: -1, Z_STREAM_ERROR: -2,
  Z_DATA_ERROR: -3, Z_MEM_ERROR: -4, Z_BUF_ERROR: -5, Z_VERSION_ERROR: -6,
  Z_NO_COMPRESSION: 0, Z_BEST_SPEED: 1, Z_BEST_COMPRESSION: 9, Z_DEFAULT_COMPRESSION: -1,
  Z_FILTERED: 1, Z_HUFFMAN_ONLY: 2, Z_RLE: 3, Z_FIXED: 4, Z_DEFAULT_STRATEGY: 0,
  Z_MIN_WINDOWBITS: 8, Z_MAX_WINDOWBITS: 15, Z_DEFAULT_WINDOWBITS: 15,
  Z_MIN_CHUNK: 64, Z_MAX_CHUNK: Infinity, Z_DEFAULT_CHUNK: 16384,
  Z_MIN_MEMLEVEL: 1, Z_MAX_MEMLEVEL: 9, Z_DEFAULT_MEMLEVEL: 8,
  Z_MIN_LEVEL: -1, Z_MAX_LEVEL: 9, Z_DEFAULT_LEVEL: -1,
});

/**
 * `windowBits`, `memLevel` and `strategy` only tune zlib's own compressor, so they are checked and unused.
 * @type {Record<string, [min: number, max: number, fallback: number]>}
 */
const RANGES = {
  chunkSize: [64, Infinity, 16384],
  flush: [0, 5, 0],
  finishFlush: [0, 5, 4],
  maxOutputLength: [1, Infinity, Infinity],
  level: [-1, 9, -1],
  windowBits: [0, 15, 15],
  memLevel: [1, 9, 8],
  strategy: [0, 4, 0],
};

/**
 * @param {any} options
 * @returns {Record<string, number>}
 */
function toSettings(options) {
  for (const name of ['dictionary', 'info']) {
    if (options?.[name]) binding('refusal').refuse(`the ${name} option of zlib`);
  }
  const settings = Object.entries(RANGES).map(([name, [min, max, fallback]]) => {
    const value = options?.[name];
    if (value === undefined || Number.isNaN(value)) return [name, fallback];
    if (typeof value !== 'number') throw errors().invalidArgType(`options.${name}`, 'number', value);
    if (value >= min && value <= max) return [name, Math.trunc(value)];
    throw errors().outOfRange(`options.${name}`, max === Infinity ? `>= ${min}` : `>= ${min} and <= ${max}`, value);
  });
  return Object.fromEntries(settings);
}

/**
 * @param {any} data
 * @returns {Uint8Array}
 */
function toInput(data) {
  if (ArrayBuffer.isView(data)) return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  if (typeof data === 'string' || data instanceof ArrayBuffer) return Buffer.from(data);
  throw errors().invalidArgType('buffer', ['string', 'Buffer', 'TypedArray', 'DataView', 'ArrayBuffer'], data);
}

/** @param {{ code: string, message: string }} failure */
const errorOf = ({ code, message }) => Object.assign(new Error(message), { errno: constants[code], code });

/** @param {number} limit */
const tooLarge = (limit) =>
  errors().codedError(RangeError, 'ERR_BUFFER_TOO_LARGE', `Cannot create a Buffer larger than ${limit} bytes`);

module.exports = { constants, errorOf, KINDS, toInput, tooLarge, toSettings };
