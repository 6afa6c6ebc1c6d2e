'use strict';
const { Buffer } = require('../../buffer.js');
const { callable } = require('../callable.js');
const { Stream, adoptHooks, launch, destroyable } = require('./base.js');
const { Lifecycle } = require('./lifecycle.js');
const { WriteSide } = require('./write-side.js');
const failures = require('./failures.js');

/** @typedef {import('./lifecycle.js').Done} Done */

/** @param {any} stream @param {InstanceType<typeof Lifecycle>} life @param {StreamOptions} options @param {'writable'} [half] */
function addWriteSide(stream, life, options, half) {
  const side = stream._writableState = new WriteSide(life, options, half);
  side.decodeStrings = options.decodeStrings !== false;
  if (!Buffer.isEncoding(side.defaultEncoding)) throw failures.unknownEncoding(side.defaultEncoding);
  adoptHooks(stream, options, ['write', 'writev', 'final']);
}

const Writable = callable(class Writable extends Stream {
  /** @type {InstanceType<typeof WriteSide>} */
  _writableState = /** @type {never} */ (undefined);

  /** @param {unknown} chunk @param {string | Done | null} [encoding] @param {Done} [callback] */
  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') return this._writableState.write(chunk, null, encoding) === true;
    return this._writableState.write(chunk, encoding, callback) === true;
  }

  /** @param {unknown} [chunk] @param {string | Done | null} [encoding] @param {Done} [callback] */
  end(chunk, encoding, callback) {
    if (typeof chunk === 'function') this._writableState.end(null, null, chunk);
    else if (typeof encoding === 'function') this._writableState.end(chunk, null, encoding);
    else this._writableState.end(chunk, encoding, callback);
    return this;
  }

  /** @this {any} @param {unknown} chunk @param {string} encoding @param {Done} callback */
  _write(chunk, encoding, callback) {
    if (!this._writev) throw failures.notImplemented('_write()');
    this._writev([{ chunk, encoding }], callback);
  }

  cork() { this._writableState.corked++; }

  uncork() {
    const side = this._writableState;
    if (side.corked === 0) return;
    side.corked--;
    side.flush();
  }

  /** @param {string} encoding */
  setDefaultEncoding(encoding) {
    if (!Buffer.isEncoding(encoding)) throw failures.unknownEncoding(encoding);
    this._writableState.defaultEncoding = encoding.toLowerCase();
    return this;
  }

  pipe() { this._writableState.life.fail(failures.cannotPipe()); }

  get writable() {
    const side = this._writableState;
    return Boolean(side?.enabled) && !side.life.broken && !side.ending;
  }
  set writable(value) { if (this._writableState) this._writableState.enabled = Boolean(value); }
  get writableAborted() { return this._writableState.enabled && this._writableState.life.broken && !this.writableFinished; }
  get writableEnded() { return this._writableState?.ending ?? false; }
  get writableFinished() { return this._writableState?.finished ?? false; }
  get writableNeedDrain() { return this._writableState.needDrain && !this._writableState.ending && !this._writableState.destroyed; }
  get writableLength() { return this._writableState.length; }
  get writableBuffer() { return this._writableState.buffered.slice(); }
  get writableCorked() { return this._writableState.corked; }
  get writableHighWaterMark() { return this._writableState.highWaterMark; }
  get writableObjectMode() { return this._writableState.objectMode; }
}, (self, options) => {
  const life = new Lifecycle(self, options ??= {});
  addWriteSide(self, life, options);
  launch(self, life, options);
}, destroyable);

// A duplex inherits from Readable alone, and is a Writable all the same.
Object.defineProperty(Writable, Symbol.hasInstance, {
  /** @this {Function} @param {any} value */
  value(value) {
    return this.prototype.isPrototypeOf(value) || (this === Writable && value?._writableState instanceof WriteSide);
  },
});
Object.assign(Writable, {
  fromWeb: () => binding('refusal').refuse('Writable.fromWeb'),
  toWeb: () => binding('refusal').refuse('Writable.toWeb'),
});

module.exports = { Writable, addWriteSide };
