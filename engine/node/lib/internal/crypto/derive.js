'use strict';
// pbkdf2 and scrypt: one trip through the pool, or the same time on the calling thread.

const { Buffer } = require('../../buffer.js');
const { validateFunction, validateInteger } = require('../validate.js');
const { invalidDigest, toAlgorithm, toBytes } = require('./arguments.js');

const INT32_MAX = 2 ** 31 - 1;

/**
 * @param {unknown} password
 * @param {unknown} salt
 * @param {any} length
 */
function commonPart(password, salt, length) {
  const secrets = { password: toBytes(password, 'password'), salt: toBytes(salt, 'salt') };
  validateInteger(length, 'keylen', 0, INT32_MAX);
  return { ...secrets, length };
}

/**
 * @param {any[]} args
 * @returns {Derivation}
 */
function pbkdf2Request([password, salt, cost, length, digest]) {
  const algorithm = toAlgorithm(digest, 'digest');
  const common = commonPart(password, salt, length);
  validateInteger(cost, 'iterations', 1, INT32_MAX);
  if (!algorithm) throw invalidDigest(digest);
  return { ...common, cost, algorithm };
}

/**
 * @param {any[]} args
 * @returns {Derivation}
 */
function scryptRequest([password, salt, length, options]) {
  const common = commonPart(password, salt, length);
  /**
   * @param {string} name
   * @param {string} alias
   * @param {number} fallback
   * @returns {number}
   */
  const setting = (name, alias, fallback, max = 2 ** 32 - 1) => {
    const used = options?.[name] === undefined ? alias : name;
    if (options?.[used] !== undefined) validateInteger(options[used], used, 0, max);
    return options?.[used] || fallback;
  };
  const cost = setting('N', 'cost', 16384);
  const blockSize = setting('r', 'blockSize', 8);
  const parallelism = setting('p', 'parallelization', 1);
  const isValid = cost > 1 && (cost & (cost - 1)) === 0 && cost < 2 ** (16 * blockSize);
  const fits =
    128 * blockSize * (cost + 2 + parallelism) <= setting('maxmem', 'maxmem', 32 << 20, Number.MAX_SAFE_INTEGER);
  if (isValid && fits) return { ...common, cost, blockSize, parallelism };
  const message = `Invalid scrypt params${isValid ? ': error:030000AC:digital envelope routines::memory limit exceeded' : ''}`;
  throw require('../errors.js').codedError(RangeError, 'ERR_CRYPTO_INVALID_SCRYPT_PARAMS', message);
}

/**
 * @param {string} api
 * @param {Derivation} request
 * @param {any} callback
 */
function derive(api, request, callback) {
  validateFunction(callback, 'callback');
  const noError = byVersion({ 10: null, 18: undefined, 20: null });
  binding('crypto').derive(api, request, callback, (key) => callback(noError, Buffer.from(key)));
}

/**
 * @param {string} api
 * @param {Derivation} request
 */
const deriveNow = (api, request) => Buffer.from(binding('crypto').deriveNow(api, request)[0]);

/** @param {any[]} args */
function pbkdf2(...args) {
  if (typeof args[4] === 'function') args.splice(4, 0, byVersion({ 10: 'sha1', 18: undefined }));
  derive('crypto.pbkdf2', pbkdf2Request(args), args[5]);
}

/** @param {any[]} args */
function scrypt(...args) {
  if (args[4] === undefined) args.splice(3, 0, undefined);
  derive('crypto.scrypt', scryptRequest(args), args[4]);
}

/** @param {any[]} args */
const pbkdf2Sync = (...args) => deriveNow('crypto.pbkdf2Sync', pbkdf2Request(args));
/** @param {any[]} args */
const scryptSync = (...args) => deriveNow('crypto.scryptSync', scryptRequest(args));

module.exports = { pbkdf2, pbkdf2Sync, scrypt, scryptSync };
