'use strict';
// Hashes and HMACs. They run on the calling thread, never in the pool.

const { Buffer } = require('../../buffer.js');
const { invalidDigest, toAlgorithm, toBytes, viewOf } = require('./arguments.js');

const errors = () => require('../errors.js');
const VIEWS = ['Buffer', 'TypedArray', 'DataView'];

/** @type {WeakMap<object, { state: HashState, finished: boolean }>} */
const states = new WeakMap();

/** @param {object} digester */
function unfinished(digester) {
  const record = states.get(digester);
  if (record && !record.finished) return record;
  throw errors().codedError(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');
}

/**
 * @param {ArrayBuffer} bytes
 * @param {any} encoding
 */
const encoded = (bytes, encoding) =>
  Buffer.isEncoding(encoding) ? Buffer.from(bytes).toString(encoding) : Buffer.from(bytes);

class Digester {
  /** @param {HashState} state */
  constructor(state) {
    states.set(this, { state, finished: false });
  }

  /**
   * @param {unknown} data
   * @param {string} [encoding]
   */
  update(data, encoding) {
    unfinished(this).state.update(toBytes(data, 'data', encoding, VIEWS));
    return this;
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    const record = unfinished(this);
    record.finished = true;
    return encoded(record.state.digest(), encoding);
  }

  /**
   * @param {Uint8Array} chunk
   * @param {string} encoding
   * @param {() => void} done
   */
  _transform(chunk, encoding, done) {
    this.update(chunk, encoding);
    done();
  }

  /** @param {(error: null, result: unknown) => void} done */
  _flush(done) {
    const { state } = /** @type {{ state: HashState }} */ (states.get(this));
    done(null, Buffer.from(state.digest()));
  }
}

// A hash is also a Transform stream. Streams are slow to load and few programs use a hash
// as one, so it becomes a stream when a member that it lacks is first looked for.
/** @type {ProxyHandler<object>} */
const becomeStream = {
  get(plain, key, digester) {
    if (key in plain || typeof key === 'symbol' || key === 'then' || !states.has(digester))
      return Reflect.get(plain, key, digester);
    const { Transform } = require('../stream/transform.js');
    const streaming = Object.create(Transform.prototype);
    for (const source of [Object.getPrototypeOf(digester), Digester.prototype])
      require('../callable.js').mixIn(streaming, source);
    Reflect.apply(Transform, Object.setPrototypeOf(digester, streaming), []);
    return digester[key];
  },
};
Object.setPrototypeOf(Digester.prototype, new Proxy({}, becomeStream));

class Hash extends Digester {
  /** @param {unknown} given an algorithm, or a hash to go on from */
  constructor(given) {
    super(states.has(Object(given)) ? unfinished(Object(given)).state.copy() : newHash('crypto.createHash', given));
  }

  copy() {
    return new Hash(this);
  }
}

/**
 * @param {string} api
 * @param {unknown} given
 */
function newHash(api, given) {
  const algorithm = toAlgorithm(given, 'algorithm');
  if (!algorithm) throw new Error('Digest method not supported');
  return binding('crypto').hash(api, algorithm);
}

class Hmac extends Digester {
  /**
   * @param {unknown} given
   * @param {unknown} key
   */
  constructor(given, key) {
    const algorithm = toAlgorithm(given, 'hmac');
    const bytes = toBytes(key, 'key', 'utf8', ['ArrayBuffer', ...VIEWS, 'KeyObject', 'CryptoKey']);
    if (!algorithm) throw invalidDigest(given);
    super(binding('crypto').hmac('crypto.createHmac', algorithm, bytes));
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    return states.get(this)?.finished ? encoded(new ArrayBuffer(0), encoding) : super.digest(encoding);
  }
}

/**
 * @param {unknown} algorithm
 * @param {unknown} input
 * @param {any} [output] an encoding, or `{ outputEncoding }`
 */
function hash(algorithm, input, output) {
  const state = newHash('crypto.hash', algorithm);
  state.update(toBytes(input, 'input', 'utf8', VIEWS));
  return encoded(state.digest(), (typeof output === 'object' ? output?.outputEncoding : output) ?? 'hex');
}

/**
 * @param {unknown} first
 * @param {unknown} second
 */
function timingSafeEqual(first, second) {
  const [a, b] = [viewOf(first, 'buf1'), viewOf(second, 'buf2')];
  if (a.length === b.length) return binding('bytes').compare(a, b) === 0;
  throw errors().codedError(
    RangeError,
    'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH',
    'Input buffers must have the same byte length',
  );
}

/** @param {unknown} algorithm */
const createHash = (algorithm) => new Hash(algorithm);
/**
 * @param {unknown} algorithm
 * @param {unknown} key
 */
const createHmac = (algorithm, key) => new Hmac(algorithm, key);
const getHashes = () => binding('crypto').algorithms();

module.exports = { createHash, createHmac, getHashes, hash, Hash, Hmac, timingSafeEqual };
