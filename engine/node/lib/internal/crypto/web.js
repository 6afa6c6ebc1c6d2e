'use strict';
// The crypto global.

const { refuseAll } = require('../refuse-all.js');

class SubtleCrypto {}
refuseAll(
  SubtleCrypto.prototype,
  'crypto.subtle',
  'decrypt deriveBits deriveKey digest encrypt exportKey generateKey importKey sign unwrapKey verify wrapKey',
);
const subtle = new SubtleCrypto();

class Crypto {
  get subtle() {
    return subtle;
  }

  /** @param {unknown} array */
  getRandomValues(array) {
    return require('./random.js').getRandomValues(array);
  }

  randomUUID() {
    return require('./random.js').randomUUID();
  }
}

module.exports = { subtle, webcrypto: new Crypto() };
