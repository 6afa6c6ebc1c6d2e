'use strict';
const { callable, mixIn } = require('../callable.js');
const { Stream, adoptHooks, launch, destroyable } = require('./base.js');
const { Lifecycle } = require('./lifecycle.js');
const { ReadSide } = require('./read-side.js');
const failures = require('./failures.js');

/** @param {any} stream @param {InstanceType<typeof Lifecycle>} life @param {StreamOptions} options @param {'readable'} [half] */
function addReadSide(stream, life, options, half) {
  stream._readableState = new ReadSide(life, options, half);
  if (options.encoding) stream._readableState.decodeAs(options.encoding);
  adoptHooks(stream, options, ['read']);
}

const Readable = callable(class Readable extends Stream {
  /** @type {InstanceType<typeof ReadSide>} */
  _readableState = /** @type {never} */ (undefined);

  /** @param {any} [size] */
  read(size) { return this._readableState.read(Number.isInteger(size) ? size : size === undefined ? NaN : parseInt(size, 10)); }
  /** @param {number} _size */
  _read(_size) { throw failures.notImplemented('_read()'); }
  /** @param {unknown} chunk @param {string} [encoding] */
  push(chunk, encoding) { return this._readableState.add(chunk, encoding, false); }
  /** @param {unknown} chunk @param {string} [encoding] */
  unshift(chunk, encoding) { return this._readableState.add(chunk, encoding, true); }
  isPaused() { return this._readableState.paused === true || this._readableState.flowing === false; }

  /** @param {string} encoding */
  setEncoding(encoding) {
    this._readableState.decodeAs(encoding);
    return this;
  }

  resume() {
    this._readableState.resume();
    return this;
  }

  pause() {
    this._readableState.pause();
    return this;
  }

  /** @param {any} destination @param {{ end?: boolean }} [options] */
  pipe(destination, options) { return require('./pipe.js').pipe(this, destination, options); }
  /** @param {any} [destination] */
  unpipe(destination) { return require('./pipe.js').unpipe(this, destination); }

  /** @param {string | symbol} event @param {(...args: any[]) => unknown} listener */
  on(event, listener) {
    super.on(event, listener);
    const side = this._readableState;
    if (event === 'readable') side.noteReadableListener();
    if (event === 'data') {
      side.readableListening = this.listenerCount('readable') > 0;
      if (side.flowing !== false) this.resume();
    }
    return this;
  }

  /** @param {string | symbol} event @param {(...args: any[]) => unknown} listener */
  removeListener(event, listener) {
    super.removeListener(event, listener);
    if (event === 'readable') this._readableState.reviewListenersSoon();
    return this;
  }

  /** @param {[event?: string | symbol]} args */
  removeAllListeners(...args) {
    super.removeAllListeners(...args);
    if (args[0] === 'readable' || args[0] === undefined) this._readableState.reviewListenersSoon();
    return this;
  }

  [Symbol.asyncIterator]() { return require('./iterate.js').iterate(this); }
  /** @param {{ destroyOnReturn?: boolean }} [options] */
  iterator(options) { return require('./iterate.js').iterate(this, options); }
  wrap() { return binding('refusal').refuse('readable.wrap'); }
  compose() { return binding('refusal').refuse('readable.compose'); }

  get readable() {
    const side = this._readableState;
    return Boolean(side?.enabled) && !side.life.broken && !side.life.errorEmitted && !side.endEmitted;
  }
  set readable(value) { if (this._readableState) this._readableState.enabled = Boolean(value); }
  get readableAborted() { return this._readableState.enabled && this._readableState.life.broken && !this.readableEnded; }
  get readableDidRead() { return this._readableState.dataEmitted; }
  get readableEnded() { return this._readableState?.endEmitted ?? false; }
  get readableFlowing() { return this._readableState.flowing; }
  set readableFlowing(value) { this._readableState.flowing = value; }
  get readableLength() { return this._readableState.length; }
  get readableBuffer() { return this._readableState.buffer; }
  get readableHighWaterMark() { return this._readableState.highWaterMark; }
  get readableObjectMode() { return this._readableState.objectMode; }
  get readableEncoding() { return this._readableState.encoding; }
}, (self, options) => {
  const life = new Lifecycle(self, options ??= {});
  addReadSide(self, life, options);
  launch(self, life, options);
}, destroyable);

Object.assign(Readable.prototype, { addListener: Readable.prototype.on, off: Readable.prototype.removeListener });
for (const name of ['map', 'filter', 'flatMap', 'drop', 'take', 'forEach', 'toArray', 'some', 'every', 'find', 'reduce']) {
  mixIn(Readable.prototype, {
    /** @param {unknown[]} args */
    [name](...args) { return require('./operators.js').apply(name, this, args); },
  });
}
Object.assign(Readable, {
  /** @param {any} iterable @param {StreamOptions} [options] */
  from: (iterable, options) => require('./from.js').from(Readable, iterable, options),
  fromWeb: () => binding('refusal').refuse('Readable.fromWeb'),
  toWeb: () => binding('refusal').refuse('Readable.toWeb'),
});

module.exports = { Readable, addReadSide };
