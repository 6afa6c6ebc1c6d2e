'use strict';
const failures = require('./failures.js');
const { nextTick } = binding('scheduler');

/** @typedef {(error?: any) => void} Done */

const legacy = byVersion({ 10: true, 18: false });
const startsOnceConstructed = byVersion({ 10: false, 20: true });

/** A stream's construction, failure and destruction. The two sides of a duplex share one. */
class Lifecycle {
  constructed = true;
  destroyed = false;
  closed = false;
  closeEmitted = false;
  errorEmitted = false;
  /** @type {any} */
  errored = null;
  /** @type {Done | null} A destroy that waits for _construct. */
  #postponed = null;

  /** @param {any} stream @param {StreamOptions} options */
  constructor(stream, options) {
    this.stream = stream;
    this.emitClose = options.emitClose !== false;
    this.autoDestroy = legacy ? Boolean(options.autoDestroy) : options.autoDestroy !== false;
  }

  /**
   * Queues a tick whose label says which kind of stream it is for.
   * @template {unknown[]} Args
   * @param {string} label @param {(...args: Args) => void} callback @param {Args} args
   */
  tick(label, callback, ...args) { nextTick(`${this.stream.constructor.name || 'Stream'}: ${label}`, callback, ...args); }

  /** Runs the stream's _construct, if it has one, and then `ready`. @param {() => void} ready */
  construct(ready) {
    if (legacy || typeof this.stream._construct !== 'function') return;
    this.constructed = false;
    /** @type {Done} */
    const settle = (error) => {
      if (this.constructed) return this.fail(error ?? failures.calledTwice());
      this.constructed = true;
      if (this.destroyed) this.#postponed?.(error);
      else if (error) this.fail(error, true);
      else if (startsOnceConstructed) ready();
      else this.tick('stream is constructed', ready);
    };
    /** @type {Done} */
    const done = (error) => this.tick('_construct callback', settle, error);
    this.tick('construct the stream', () => {
      try {
        this.stream._construct(done);
      } catch (error) {
        done(error);
      }
    });
  }

  /** @param {unknown} error */
  remember(error) {
    if (error && !this.errored) this.errored = error;
  }

  /** @param {any} error @param {Done} [callback] */
  destroy(error, callback) {
    if (this.destroyed) {
      if (typeof callback === 'function') callback();
      else if (legacy && error && this.#claimError()) this.tick("emit 'error'", () => this.stream.emit('error', error));
      return;
    }
    this.remember(error);
    this.destroyed = true;
    if (this.constructed) this.#release(error, callback);
    else this.#postponed = (late) => this.#release(failures.combine(late, error), callback);
  }

  /** @param {any} cause @param {Done} [callback] */
  #release(cause, callback) {
    let released = false;
    /** @type {Done} */
    const done = (error) => {
      if (released) return;
      released = true;
      this.remember(error);
      this.closed = true;
      if (typeof callback === 'function') callback(error);
      const claimed = legacy && error && !callback && this.#claimError();
      this.tick(error ? "emit 'error' and 'close'" : "emit 'close'", () => {
        if (claimed) this.stream.emit('error', error);
        else if (error && !legacy) this.emitError(error);
        this.closeEmitted = true;
        if (this.emitClose) this.stream.emit('close');
      });
    };
    try {
      this.stream._destroy(cause || null, done);
    } catch (error) {
      done(error);
    }
  }

  /** Destroys the stream with an error or, without autoDestroy, only reports it. @param {unknown} error */
  fail(error, deferred = false) {
    if (this.destroyed && !legacy) return;
    if (this.autoDestroy) {
      this.stream.destroy(error);
    } else if (legacy) {
      this.stream.emit('error', error);
    } else if (error) {
      this.remember(error);
      if (deferred) this.tick("emit 'error'", () => this.emitError(error));
      else this.emitError(error);
    }
  }

  /** @param {unknown} error */
  emitError(error) {
    if (this.#claimError()) this.stream.emit('error', error);
  }

  /** A stream reports one error only. On Node 10 that holds only for a writable one. */
  #claimError() {
    const first = !this.errorEmitted || (legacy && !this.stream._writableState);
    this.errorEmitted = true;
    return first;
  }

  /** Whether an error stops reads and writes. On Node 10 a stream carries on after one. */
  get broken() { return !legacy && (this.destroyed || Boolean(this.errored)); }

  /** Whether the stream has said its last word. */
  get silenced() { return !legacy && (this.errorEmitted || this.closeEmitted); }

  /** Lets a socket connect again. */
  revive() {
    this.destroyed = this.closed = this.closeEmitted = this.errorEmitted = false;
    this.errored = null;
  }
}

module.exports = { Lifecycle };
