'use strict';
const { lazyExports } = require('./internal/lazy.js');
const { invalidArgType, outOfRange } = require('./internal/errors.js');
const { Stream } = require('./internal/stream/base.js');
const { defaultMarks } = require('./internal/stream/side.js');

const status = () => require('./internal/stream/status.js');
const promises = () => require('./stream/promises.js');

/** @param {any[]} stages */
function pipeline(...stages) {
  const callback = stages.pop();
  if (typeof callback !== 'function') throw invalidArgType('streams[stream.length - 1]', 'Function', callback);
  return require('./internal/stream/pipeline.js').runPipeline(stages, callback);
}

/** @param {[any, any, any?]} args */
const finished = (...args) => require('./internal/stream/finished.js').finished(...args);

const promisified = Symbol.for('nodejs.util.promisify.custom');
Object.defineProperty(pipeline, promisified, { get: () => promises().pipeline });
Object.defineProperty(finished, promisified, { get: () => promises().finished });

lazyExports(Stream, [
  [() => require('./internal/stream/readable.js'), 'Readable'],
  [() => require('./internal/stream/writable.js'), 'Writable'],
  [() => require('./internal/stream/duplex.js'), 'Duplex'],
  [() => require('./internal/stream/transform.js'), 'Transform PassThrough'],
  [() => require('./internal/stream/finished.js'), 'addAbortSignal'],
  [status, 'isReadable isWritable'],
  [() => ({ destroy: status().giveUp }), 'destroy'],
  [() => ({ promises: promises() }), 'promises'],
]);

module.exports = Object.assign(Stream, {
  Stream,
  pipeline,
  finished,
  /** @param {any} stream */
  isDestroyed: (stream) => status().isStream(stream) ? Boolean(stream.destroyed) : null,
  /** @param {any} stream */
  isErrored: (stream) => Boolean(stream?.errored),
  /** @param {any} stream */
  isDisturbed: (stream) => Boolean(stream?.readableDidRead || stream?.readableAborted),
  /** @param {boolean} objectMode */
  getDefaultHighWaterMark: (objectMode) => objectMode ? defaultMarks.objects : defaultMarks.bytes,
  /** @param {boolean} objectMode @param {number} value */
  setDefaultHighWaterMark(objectMode, value) {
    if (typeof value !== 'number') throw invalidArgType('value', 'number', value);
    if (!Number.isInteger(value)) throw outOfRange('value', 'an integer', value);
    if (value < 0) throw outOfRange('value', `>= 0 && <= ${Number.MAX_SAFE_INTEGER}`, value);
    defaultMarks[objectMode ? 'objects' : 'bytes'] = value;
  },
  compose: () => binding('refusal').refuse('stream.compose'),
  duplexPair: () => binding('refusal').refuse('stream.duplexPair'),
});
