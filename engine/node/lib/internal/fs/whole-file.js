'use strict';
// Plans that open a file, do one job and close it.

const { throwIfAborted, toBytes, toFlags, toMode, toOptions, toPath } = require('./arguments.js');

/** @typedef {import('./drive.js').Form} Form */
/** @typedef {import('./drive.js').Plan} Plan */

const CHUNK = 512 * 1024;
const READ_CHUNK = byVersion({ 10: { callback: 8192, promise: 16384 }, 18: { callback: CHUNK, promise: CHUNK } });
const PROMISE_WRITE_CHUNK = byVersion({ 10: 16384, 18: CHUNK });
// From Node 26, one pool job opens, reads or writes, and closes.
const IN_ONE_TRIP = byVersion({ 10: false, 26: true });

/**
 * Runs `work`, then closes the descriptor whatever happened.
 * @param {number} fd
 * @param {Plan} work
 * @returns {Plan}
 */
function* thenClose(fd, work) {
  try {
    return yield* work;
  } finally {
    yield { op: 'close', fd };
  }
}

/**
 * @param {Form} form
 * @param {number} fd
 * @param {any} signal
 * @param {number} [knownSize]
 * @returns {Plan} the chunks read
 */
function* readToEnd(form, fd, signal, knownSize) {
  const size = knownSize ?? (yield { op: 'fstat', fd, inner: true }).size;
  const limit = form === 'sync' ? size : READ_CHUNK[form];
  const needsEmptyRead = form === 'promise' && byVersion({ 10: size > 0, 18: false });
  const chunks = [];
  for (let left = size; ;) {
    throwIfAborted(signal);
    const chunk = yield {
      op: 'read',
      fd,
      length: Math.min(left > 0 ? left : 65536, limit || 65536),
      position: -1,
      inner: true,
    };
    chunks.push(new Uint8Array(chunk));
    left -= chunk.byteLength;
    if (chunk.byteLength === 0 || (left === 0 && !needsEmptyRead)) return chunks;
  }
}

/**
 * @param {Uint8Array[]} chunks
 * @param {any} encoding
 */
function join(chunks, encoding) {
  // The usual case needs no Buffer, which is slow to load.
  if (chunks.length === 1 && /^utf-?8$/.test(encoding)) return binding('bytes').decode(chunks[0], 'utf8');
  const { Buffer } = require('../../buffer.js');
  const content = chunks.length === 1 ? Buffer.from(chunks[0].buffer) : Buffer.concat(chunks);
  return encoding ? content.toString(encoding) : content;
}

/**
 * @param {Form} form
 * @param {any} file a path or a descriptor
 * @param {any} [options]
 * @returns {Plan}
 */
function* readFile(form, file, options = undefined) {
  const { encoding, flag, signal } = toOptions(options);
  if (form !== 'sync') throwIfAborted(signal);
  if (Number.isInteger(file)) {
    if (form === 'callback') yield (resume) => binding('scheduler').nextTick('fs.readFile starts', resume);
    return join(yield* readToEnd(form, file, signal), encoding);
  }

  const opening = { path: toPath(file), flags: toFlags(flag), mode: 0o666 };
  if (form !== 'sync' && !IN_ONE_TRIP) {
    const fd = yield { op: 'open', ...opening, inner: true };
    return join(yield* thenClose(fd, readToEnd(form, fd, signal)), encoding);
  }
  const { data, fd, size } = yield { op: 'readFile', ...opening, length: form === 'sync' ? 2 ** 31 : CHUNK };
  if (!data) return join(yield* thenClose(fd, readToEnd(form, fd, signal, size)), encoding);
  if (form !== 'sync') throwIfAborted(signal);
  return join([new Uint8Array(data)], encoding);
}

/**
 * @param {Form} form
 * @param {number} fd
 * @param {Uint8Array} data
 * @param {Record<string, any>} options
 * @returns {Plan}
 */
function* writeAll(form, fd, data, { signal, flush }) {
  if (form === 'promise') {
    for (let start = 0; start < data.length; start += PROMISE_WRITE_CHUNK) {
      throwIfAborted(signal);
      yield { op: 'write', fd, data: data.subarray(start, start + PROMISE_WRITE_CHUNK), position: -1, inner: true };
    }
  } else {
    throwIfAborted(signal);
    yield { op: 'write', fd, data, position: -1, inner: true };
  }
  if (flush && byVersion({ 10: false, 20: true })) yield { op: 'fsync', fd, inner: true };
}

/**
 * The promise form also takes an iterable or a stream, and writes each piece as it comes.
 * @param {number} fd
 * @param {any} source
 * @param {Record<string, any>} options
 * @returns {Plan}
 */
function* writePieces(fd, source, options) {
  const pieces = (source[Symbol.asyncIterator] ?? source[Symbol.iterator]).call(source);
  for (;;) {
    const { done, value } = yield (resume) => Promise.resolve(pieces.next()).then((next) => resume(null, next), resume);
    if (done) return yield* writeAll('promise', fd, new Uint8Array(0), options);
    yield* writeAll('promise', fd, toBytes(value, options.encoding), { signal: options.signal });
  }
}

/** @param {any} content */
const isIterable = (content) =>
  typeof content === 'object' &&
  !ArrayBuffer.isView(content) &&
  (content?.[Symbol.asyncIterator] ?? content?.[Symbol.iterator]);

/** @param {string} defaultFlag */
const writer = (defaultFlag) =>
  /**
   * @param {Form} form
   * @param {any} file a path or a descriptor
   * @param {any} content
   * @param {any} [given]
   * @returns {Plan}
   */
  function* (form, file, content, given = undefined) {
    const options = toOptions(given);
    const data = form === 'promise' && isIterable(content) ? undefined : toBytes(content, options.encoding);
    const writeTo = (/** @type {number} */ fd) =>
      data ? writeAll(form, fd, data, options) : writePieces(fd, content, options);
    if (form !== 'sync') throwIfAborted(options.signal);
    if (Number.isInteger(file)) return yield* writeTo(file);

    const opening = {
      path: toPath(file),
      flags: toFlags(options.flag || defaultFlag),
      mode: toMode(options.mode, 0o666),
    };
    if (data && (form === 'sync' || (IN_ONE_TRIP && !options.flush && (form === 'callback' || data.length <= CHUNK)))) {
      yield { op: 'writeFile', ...opening, data };
      return;
    }
    const fd = yield { op: 'open', ...opening, inner: true };
    yield* thenClose(fd, writeTo(fd));
  };

module.exports = { appendFile: writer('a'), readFile, thenClose, writeFile: writer('w') };
