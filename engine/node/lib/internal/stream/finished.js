'use strict';
const { AbortError, invalidArgType } = require('../errors.js');
const { lifeOf } = require('./base.js');
const failures = require('./failures.js');
const status = require('./status.js');
const { Subscriptions } = require('./subscriptions.js');
const { nextTick } = binding('scheduler');

/** @typedef {{ readable?: boolean, writable?: boolean, error?: boolean, signal?: any, cleanup?: boolean }} Options */

const streamTypes = ['ReadableStream', 'WritableStream', 'Stream'];

/** @param {any} signal */
const abortError = (signal) => new AbortError(undefined, { cause: signal.reason });

/** @param {unknown} signal @param {string} name */
function checkSignal(signal, name) {
  if (signal === null || typeof signal !== 'object' || !('aborted' in signal)) throw invalidArgType(name, 'AbortSignal', signal);
}

/** Watches a stream until the sides of interest are done or, if it is going to close, until it has. */
class Watch {
  #listeners = new Subscriptions();

  /** @param {any} stream @param {Options} options @param {Function} callback */
  constructor(stream, options, callback) {
    this.stream = stream;
    this.options = options;
    /** @type {Function | null} */
    this.callback = callback;
    this.reads = options.readable ?? status.hasReadSide(stream);
    this.writes = options.writable ?? status.hasWriteSide(stream);
    this.readDone = status.isReadToEnd(stream, true);
    this.writeDone = status.isWrittenToEnd(stream, true);
    const life = lifeOf(stream);
    const closesItself = life ? life.autoDestroy && life.emitClose && !life.closed : typeof stream.writeHead === 'function';
    this.awaitsClose = closesItself && this.reads === status.hasReadSide(stream) && this.writes === status.hasWriteSide(stream);
  }

  start() {
    const { stream, options } = this;
    const listeners = this.#listeners;
    if (byVersion({ 10: false, 26: true }) && this.#reportIfOver()) return;
    if (status.isClientRequest(stream) && !this.awaitsClose) listeners.add(stream, 'abort', () => this.#closed());
    listeners.add(stream, 'end', () => {
      this.readDone = true;
      if (!this.#waitsOn(stream.writable, this.writes) && (!this.writes || this.writeDone)) this.#report();
    });
    listeners.add(stream, 'finish', () => {
      this.writeDone = true;
      if (!this.#waitsOn(stream.readable, this.reads) && (!this.reads || this.readDone)) this.#report();
    });
    if (options.error !== false) listeners.add(stream, 'error', (error) => this.#report(error));
    listeners.add(stream, 'close', () => this.#closed());
    this.#reportIfOver();
    if (!options.signal) return;
    if (options.signal.aborted) nextTick('stream is aborted', this.#abort);
    else options.signal.addEventListener('abort', this.#abort);
  }

  #reportIfOver() {
    const { stream } = this;
    if (stream.closed === true) nextTick('stream has closed', () => this.#closed());
    else if (this.#isOver()) nextTick('stream has finished', () => stream.errored ? this.#report(stream.errored) : this.#report());
    else return false;
    return true;
  }

  stop() {
    this.callback = null;
    this.#listeners.clear();
    this.options.signal?.removeEventListener('abort', this.#abort);
  }

  #abort = () => {
    const { callback } = this;
    this.stop();
    callback?.call(this.stream, abortError(this.options.signal));
  };

  /** Whether 'close' is still to come. @param {boolean} otherSideOpen @param {boolean} otherSideWatched */
  #waitsOn(otherSideOpen, otherSideWatched) {
    if (this.stream.destroyed) this.awaitsClose = false;
    return this.awaitsClose && (!otherSideOpen || otherSideWatched);
  }

  #isOver() {
    const { stream, awaitsClose } = this;
    const life = lifeOf(stream);
    if (life?.errorEmitted) return !awaitsClose;
    const writing = stream._writableState;
    const written = (this.writeDone || status.isWritable(stream) === false) && (!writing?.pendingcb || byVersion({ 10: true, 20: false }));
    if (!this.reads && (!awaitsClose || status.isReadable(stream)) && written) return true;
    if (!this.writes && (!awaitsClose || status.isWritable(stream)) && (this.readDone || status.isReadable(stream) === false)) return true;
    return Boolean(stream._readableState && stream.req && stream.aborted);
  }

  #closed() {
    const { stream } = this;
    const error = stream.errored;
    if (error) return this.#report(error);
    const readCut = this.reads && !this.readDone && status.hasReadSide(stream) && typeof stream.pause === 'function' && !status.isReadToEnd(stream, true);
    const writeCut = this.writes && !this.writeDone && !status.isWrittenToEnd(stream, true);
    if (readCut || writeCut) this.#report(failures.prematureClose());
    else this.#report();
  }

  /** @param {unknown[]} outcome */
  #report(...outcome) {
    const { callback } = this;
    this.callback = null;
    this.options.signal?.removeEventListener('abort', this.#abort);
    callback?.apply(this.stream, outcome);
  }
}

/**
 * @param {any} stream @param {any} options @param {(error?: any) => void} [callback]
 * @returns {() => void} Removes the listeners.
 */
function finished(stream, options, callback) {
  if (arguments.length === 2) [options, callback] = [{}, options];
  if (typeof (options ??= {}) !== 'object') throw invalidArgType('options', 'Object', options);
  if (typeof callback !== 'function') throw invalidArgType('callback', 'Function', callback);
  if (options.signal !== undefined) checkSignal(options.signal, 'options.signal');
  if (!status.isStream(stream)) throw invalidArgType('stream', streamTypes, stream);
  const watch = new Watch(stream, options, callback);
  watch.start();
  return () => watch.stop();
}

/** @param {any} signal @param {any} stream */
function addAbortSignal(signal, stream) {
  checkSignal(signal, 'signal');
  if (!status.isStream(stream)) throw invalidArgType('stream', streamTypes, stream);
  const abort = () => stream.destroy(abortError(signal));
  if (signal.aborted) {
    abort();
  } else {
    signal.addEventListener('abort', abort);
    finished(stream, () => signal.removeEventListener('abort', abort));
  }
  return stream;
}

module.exports = { finished, addAbortSignal, abortError, checkSignal };
