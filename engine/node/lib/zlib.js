'use strict';
// The zlib module: gzip, deflate and raw deflate, as callbacks, Sync calls and streams.

const { Buffer } = require('./buffer.js');
const { lazyExports } = require('./internal/lazy.js');
const { refuseAll } = require('./internal/refuse-all.js');
const { validateFunction } = require('./internal/validate.js');
const { constants, errorOf, KINDS, toInput, toSettings, tooLarge } = require('./internal/zlib/settings.js');

const streams = () => require('./internal/zlib/stream.js');

/**
 * @param {string} api
 * @param {keyof typeof KINDS} kind
 * @param {unknown} data
 * @param {unknown} options
 */
function convertNow(api, kind, data, options) {
  const { level, finishFlush, maxOutputLength } = toSettings(options);
  const limit = 1 << 20;
  let input = toInput(data);
  const state = binding('zlib').open(api, KINDS[kind], level);
  const chunks = [];
  try {
    for (let total = 0; total === chunks.length * limit; input = input.subarray(0, 0)) {
      const [failure, output] = state.stepNow(input, finishFlush, limit);
      if (failure) throw errorOf(failure);
      chunks.push(new Uint8Array(output));
      total += output.byteLength;
      if (total > maxOutputLength) throw tooLarge(maxOutputLength);
    }
  } finally {
    state.close();
  }
  return Buffer.concat(chunks);
}

/**
 * Node runs these through a stream, so that they take a stream's trips and ticks.
 * @param {string} api
 * @param {keyof typeof KINDS} kind
 * @param {unknown} data
 * @param {any} options
 * @param {any} callback
 */
function convert(api, kind, data, options, callback) {
  const stream = new (streams()[kind])(options, api);
  validateFunction(callback, 'callback');
  const { maxOutputLength } = toSettings(options);
  /** @type {Uint8Array[]} */
  const chunks = [];
  let total = 0;
  stream.on('data', (/** @type {Uint8Array} */ chunk) => {
    chunks.push(chunk);
    total += chunk.length;
    if (total > maxOutputLength) stream.destroy(tooLarge(maxOutputLength));
  });
  stream.on('error', (/** @type {Error} */ error) => callback(error));
  stream.on('end', () => {
    stream.close();
    callback(null, Buffer.concat(chunks));
  });
  stream.end(ArrayBuffer.isView(data) || data instanceof ArrayBuffer ? toInput(data) : data);
}

/** @type {Record<string, any>} */
const zlib = { constants };

for (const kind of /** @type {(keyof typeof KINDS)[]} */ (Object.keys(KINDS))) {
  const name = kind[0].toLowerCase() + kind.slice(1);
  /** @type {Record<string, (...args: any[]) => unknown>} */
  const forms = {
    [name]: (data, options, callback) =>
      typeof options === 'function'
        ? convert(`zlib.${name}`, kind, data, {}, options)
        : convert(`zlib.${name}`, kind, data, options, callback),
    [`${name}Sync`]: (data, options) => convertNow(`zlib.${name}Sync`, kind, data, options),
    [`create${kind}`]: (options) => new (streams()[kind])(options),
  };
  Object.assign(zlib, forms);
}
lazyExports(zlib, [[streams, Object.keys(KINDS).join(' ')]]);
for (const [name, value] of Object.entries(constants)) Object.defineProperty(zlib, name, { value });

refuseAll(
  zlib,
  'zlib',
  `crc32 brotliCompress brotliCompressSync brotliDecompress brotliDecompressSync createBrotliCompress createBrotliDecompress
  BrotliCompress BrotliDecompress zstdCompress zstdCompressSync zstdDecompress zstdDecompressSync createZstdCompress
  createZstdDecompress ZstdCompress ZstdDecompress`,
);

module.exports = zlib;
