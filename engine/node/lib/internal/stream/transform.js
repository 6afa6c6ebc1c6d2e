'use strict';
const { callable } = require('../callable.js');
const { adoptHooks } = require('./base.js');
const { Duplex } = require('./duplex.js');
const failures = require('./failures.js');
const { nextTick } = binding('scheduler');

/** @typedef {import('./lifecycle.js').Done} Done */
/** @typedef {(error?: unknown, output?: unknown) => void} Produced */

// What waits for the reading side to want more. This is how backpressure crosses a transform.
const heldBack = Symbol('heldBack');
// The reading side asked for more when there was nothing to transform.
const starved = Symbol('starved');
// Node 10 does not start on a chunk until there is room for its output. Later versions hold back its callback.
const waitsBeforeTransform = byVersion({ 10: true, 18: false });

/** @this {any} @param {Done} [done] */
function flushAndEnd(done) {
  /** @type {Produced} */
  const finish = (error, output) => {
    if (error) return done ? done(error) : waitsBeforeTransform ? this.emit('error', error) : this.destroy(error);
    if (output != null) this.push(output);
    this.push(null);
    done?.();
  };
  if (typeof this._flush === 'function' && !this.destroyed) this._flush(finish);
  else finish();
}

/** @param {any} stream @param {unknown} chunk @param {string} encoding @param {Done} done */
function transformWhenWanted(stream, chunk, encoding, done) {
  const reading = stream._readableState;
  const pull = () => {
    if (reading.needReadable || reading.length < reading.highWaterMark) stream._read();
  };
  stream[heldBack] = () => stream._transform(chunk, encoding, /** @type {Produced} */ (error, output) => {
    stream[starved] = false;
    if (output != null) stream.push(output);
    done(error);
    reading.reading = false;
    pull();
  });
  if (stream[starved]) stream._read();
  else pull();
}

const Transform = callable(class Transform extends Duplex {
  /** @param {unknown} _chunk @param {string} _encoding @param {Produced} _done */
  _transform(_chunk, _encoding, _done) { throw failures.notImplemented('_transform()'); }

  /** @this {any} @param {unknown} chunk @param {string} encoding @param {Done} done */
  _write(chunk, encoding, done) {
    if (waitsBeforeTransform) return transformWhenWanted(this, chunk, encoding, done);
    const reading = this._readableState;
    const before = reading.length;
    this._transform(chunk, encoding, /** @type {Produced} */ (error, output) => {
      if (error) return done(error);
      if (output != null) this.push(output);
      if (reading.ended && byVersion({ 10: false, 20: true })) nextTick('transform callback', done);
      else if (this._writableState.ended || reading.length === before || reading.length < reading.highWaterMark) done();
      else this[heldBack] = done;
    });
  }

  /** @this {any} */
  _read() {
    const proceed = this[heldBack];
    this[heldBack] = null;
    this[starved] = !proceed;
    proceed?.();
  }
}, (/** @type {any} */ self, options) => {
  options ??= {};
  // With no room on the reading side, the writing side buffers nothing either, unless it is told to.
  if ((options.highWaterMark ?? options.readableHighWaterMark) === 0 && !waitsBeforeTransform) {
    options = { ...options, highWaterMark: null, readableHighWaterMark: 0, writableHighWaterMark: options.writableHighWaterMark || 0 };
  }
  Duplex.call(self, options);
  self._readableState.sync = false;
  self._readableState.needReadable = waitsBeforeTransform;
  adoptHooks(self, options, ['transform', 'flush']);
  self.on('prefinish', () => {
    if (self._final !== flushAndEnd) flushAndEnd.call(self);
  });
});
if (!waitsBeforeTransform) Object.assign(Transform.prototype, { _final: flushAndEnd });

const PassThrough = callable(class PassThrough extends Transform {
  /** @param {unknown} chunk @param {string} encoding @param {Produced} done */
  _transform(chunk, encoding, done) { done(null, chunk); }
}, (self, options) => Transform.call(self, options));

module.exports = { Transform, PassThrough };
