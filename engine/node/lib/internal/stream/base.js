'use strict';
const EventEmitter = require('../../events.js');
const { Buffer } = require('../../buffer.js');
const { callable } = require('../callable.js');

const chunkTypes = byVersion({ 10: ['string', 'Buffer', 'Uint8Array'], 20: ['string', 'Buffer', 'TypedArray', 'DataView'] });

/** A view of the same bytes, or null for what is not binary. @param {unknown} value */
function asBuffer(value) {
  if (value instanceof Buffer) return value;
  return ArrayBuffer.isView(value) ? Buffer.from(value.buffer, value.byteOffset, value.byteLength) : null;
}

const Stream = callable(class Stream extends EventEmitter {
  /** @param {any} destination @param {{ end?: boolean }} [options] */
  pipe(destination, options) {
    return require('./pipe.js').pipeEvents(this, destination, options);
  }
}, (self, options) => EventEmitter.call(self, options));

/**
 * Installs the functions given as options: `read` becomes `_read`.
 * @param {any} stream @param {any} options @param {string[]} names
 */
function adoptHooks(stream, options, names) {
  for (const name of names) {
    if (typeof options[name] === 'function') stream[`_${name}`] = options[name];
  }
}

/**
 * The last step of making a stream, once its sides exist.
 * @param {any} stream @param {InstanceType<typeof import('./lifecycle.js').Lifecycle>} life @param {StreamOptions} options
 */
function launch(stream, life, options) {
  Stream.call(stream, options);
  adoptHooks(stream, options, ['destroy', 'construct']);
  if (options.signal) require('./finished.js').addAbortSignal(options.signal, stream);
  life.construct(() => {
    if (stream._readableState?.needReadable) stream._readableState.refillSoon();
    stream._writableState?.flush();
    stream._writableState?.finishIfDone(false);
  });
}

/** @param {any} stream @returns {InstanceType<typeof import('./lifecycle.js').Lifecycle> | undefined} */
const lifeOf = (stream) => (stream._readableState ?? stream._writableState)?.life;

/** The members that readable and writable streams share. */
const destroyable = {
  get destroyed() { return lifeOf(this)?.destroyed ?? false; },
  set destroyed(value) {
    const life = lifeOf(this);
    if (life) life.destroyed = value;
  },
  get closed() { return lifeOf(this)?.closed ?? false; },
  get errored() { return lifeOf(this)?.errored ?? null; },
  /** @this {any} @param {unknown} [error] @param {import('./lifecycle.js').Done} [callback] */
  destroy(error, callback) {
    if (!this._readableState || byVersion({ 10: false, 20: true })) this._writableState?.abandonSoon();
    lifeOf(this)?.destroy(error, callback);
    return this;
  },
  /** @param {unknown} error @param {import('./lifecycle.js').Done} callback */
  _destroy(error, callback) { callback(error); },
  /** @param {unknown} error */
  [Symbol.for('nodejs.rejection')](error) { this.destroy(error); },
};

module.exports = { Stream, asBuffer, chunkTypes, adoptHooks, launch, lifeOf, destroyable };
