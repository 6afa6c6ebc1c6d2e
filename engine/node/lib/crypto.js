'use strict';
// The crypto module: hashes, key derivation and random numbers. Ciphers and keys are refused.

const { lazyExports } = require('./internal/lazy.js');
const { refuseAll } = require('./internal/refuse-all.js');

binding('clock').spend('crypto.load');

/** @type {Record<string, any>} */
const crypto = {};

lazyExports(crypto, [
  [() => require('./internal/crypto/derive.js'), 'pbkdf2 pbkdf2Sync scrypt scryptSync'],
  [() => require('./internal/crypto/hash.js'), 'createHash createHmac getHashes timingSafeEqual Hash Hmac'],
  [() => require('./internal/crypto/random.js'), 'randomBytes randomFill randomFillSync'],
]);
if (byVersion({ 10: false, 18: true })) {
  lazyExports(crypto, [
    [() => require('./internal/crypto/random.js'), 'randomInt randomUUID getRandomValues'],
    [() => require('./internal/crypto/web.js'), 'webcrypto subtle'],
  ]);
}
if (byVersion({ 10: false, 20: true })) lazyExports(crypto, [[() => require('./internal/crypto/hash.js'), 'hash']]);

refuseAll(
  crypto,
  'crypto',
  `argon2 argon2Sync checkPrime checkPrimeSync createCipheriv createDecipheriv createDiffieHellman createDiffieHellmanGroup
  createECDH createPrivateKey createPublicKey createSecretKey createSign createVerify decapsulate diffieHellman encapsulate
  generateKey generateKeyPair generateKeyPairSync generateKeySync generatePrime generatePrimeSync getCipherInfo getCiphers
  getCurves getDiffieHellman getFips hkdf hkdfSync privateDecrypt privateEncrypt publicDecrypt publicEncrypt secureHeapUsed
  setEngine setFips sign verify Certificate Cipheriv Decipheriv DiffieHellman DiffieHellmanGroup ECDH KeyObject Sign Verify
  X509Certificate`,
);
Object.defineProperty(crypto, 'constants', { get: () => binding('refusal').refuse('crypto.constants') });

module.exports = crypto;
