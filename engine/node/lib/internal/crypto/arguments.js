'use strict';
// The arguments that crypto functions share.

const { Buffer } = require('../../buffer.js');
const { validateString } = require('../validate.js');

const BINARY = ['ArrayBuffer', 'Buffer', 'TypedArray', 'DataView'];
// OpenSSL has these, and the model does not.
const UNMODELLED = /^(blake2(b512|s256)|md5-sha1|(ripemd|rmd)(160)?|shake(128|256)|sm3)$/;

/**
 * A view of binary data, not a copy.
 * @param {any} data
 * @param {string} name
 * @param {string[]} [expected]
 */
function viewOf(data, name, expected = BINARY) {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof ArrayBuffer && expected.includes('ArrayBuffer')) return new Uint8Array(data);
  throw require('../errors.js').invalidArgType(name, expected, data);
}

/**
 * @param {unknown} data text or binary data
 * @param {string} name
 * @param {any} [encoding]
 * @param {string[]} [expected]
 * @returns {Uint8Array}
 */
function toBytes(data, name, encoding, expected = BINARY) {
  if (typeof data !== 'string') return viewOf(data, name, ['string', ...expected]);
  return Buffer.from(data, Buffer.isEncoding(encoding) ? encoding : 'utf8');
}

/**
 * The engine's name for a hash, or undefined if Node has no such hash.
 * @param {any} given
 * @param {string} name
 */
function toAlgorithm(given, name) {
  validateString(given, name);
  const usual = given
    .toLowerCase()
    .replace(/^rsa-/, '')
    .replace(/^sha(-|2-)(?=\d)/, 'sha')
    .replace('/', '-');
  if (UNMODELLED.test(usual)) binding('refusal').refuse(`the ${usual} hash`);
  return binding('crypto').algorithms().includes(usual) ? /** @type {string} */ (usual) : undefined;
}

/** @param {unknown} given */
const invalidDigest = (given) =>
  require('../errors.js').codedError(TypeError, 'ERR_CRYPTO_INVALID_DIGEST', `Invalid digest: ${given}`);

module.exports = { invalidDigest, toAlgorithm, toBytes, viewOf };
