'use strict';
const { AbortError, invalidArgType, missingArgs } = require('../errors.js');
const failures = require('./failures.js');
const { finished, checkSignal } = require('./finished.js');
const { isStandardOutput } = require('./pipe.js');
const status = require('./status.js');
const { nextTick } = binding('scheduler');

const premature = 'ERR_STREAM_PREMATURE_CLOSE';
const sourceTypes = ['Readable', 'Iterable', 'AsyncIterable', 'ReadableStream', 'TransformStream'];

/** Joins stages, and tears all of them down when one fails. */
class Pipeline {
  /** @type {any} */
  #error;
  /** @type {unknown} What a last stage that is a function resolved to. */
  #value;
  /** Transfers still under way. */
  #open = 0;
  /** @type {((error: unknown) => void)[]} */
  #teardowns = [];
  /** A last stage that can be read from lives on, so its listeners are removed. @type {(() => void)[]} */
  #unwatchers = [];
  /** @type {any} */
  #controller;
  #callback;
  #signal;

  /** @param {Function} callback @param {any} signal */
  constructor(callback, signal) {
    this.#callback = callback;
    this.#signal = signal;
    if (signal === undefined) return;
    checkSignal(signal, 'options.signal');
    if (signal.aborted) Promise.resolve().then(this.#abort);
    else signal.addEventListener('abort', this.#abort);
  }

  #abort = () => this.#settle(new AbortError(undefined, { cause: this.#signal.reason }), false);

  /** @param {unknown} [error] */
  #transferDone = (error) => this.#settle(error, --this.#open === 0);

  /** @param {any} error @param {boolean} last */
  #settle(error, last) {
    const vague = !this.#error || this.#error.code === premature || (byVersion({ 10: false, 22: true }) && this.#error.name === 'AbortError');
    if (error && vague) this.#error = error;
    if (!this.#error && !last) return;
    for (let teardown; (teardown = this.#teardowns.shift());) teardown(this.#error);
    this.#signal?.removeEventListener('abort', this.#abort);
    this.#controller?.abort();
    if (!last) return;
    if (!this.#error) this.#unwatchers.forEach((unwatch) => unwatch());
    nextTick('pipeline callback', (failure, value) => this.#callback(failure, value), this.#error, this.#value);
  }

  /** @param {any[]} stages @param {boolean} endsLast */
  run(stages, endsLast) {
    let upstream;
    for (const [index, stage] of stages.entries()) {
      const last = index === stages.length - 1;
      const ends = !last || endsLast;
      if (status.isStream(stage)) {
        const next = stages[index + 1];
        if ((next?.closed || next?.destroyed) && byVersion({ 10: false, 22: true })) throw failures.pipeToClosed();
        this.#supervise(stage, index > 0, last, ends);
        if (index > 0) this.#feed(upstream, stage, last, ends);
        upstream = stage;
      } else if (typeof stage === 'function') {
        upstream = this.#call(stage, upstream, index, last);
      } else if (index === 0 && status.isIterable(stage)) {
        upstream = stage;
      } else {
        throw invalidArgType('body', ['Blob', 'ReadableStream', 'WritableStream', 'Stream', 'Iterable', 'AsyncIterable', 'Function', '{ readable, writable } pair', 'Promise'], stage);
      }
    }
    if (this.#signal?.aborted) nextTick('abort the pipeline', this.#abort);
    return upstream;
  }

  /** @param {any} stream @param {boolean} written @param {boolean} last @param {boolean} ends */
  #supervise(stream, written, last, ends) {
    const outlives = last && status.isReadable(stream);
    if (ends) this.#destroyOnFailure(stream, { readable: !last, writable: written }, outlives);
    /** @param {any} error */
    const onError = (error) => {
      if (!error || error.name === 'AbortError' || error.code === premature) return;
      if (byVersion({ 10: true, 22: false })) this.#transferDone(error);
      else this.#settle(error, false);
    };
    stream.on('error', onError);
    if (outlives) this.#unwatchers.push(() => stream.removeListener('error', onError));
  }

  /** @param {any} stream @param {object} sides @param {boolean | null} outlives */
  #destroyOnFailure(stream, sides, outlives) {
    let over = false;
    stream.on('close', () => { over = true; });
    const unwatch = finished(stream, sides, (error) => { over = !error; });
    if (outlives) this.#unwatchers.push(unwatch);
    this.#teardowns.push((error) => {
      if (over) return;
      over = true;
      status.giveUp(stream, error || failures.afterDestroy('pipe'));
    });
  }

  /** @param {Function} stage @param {any} upstream @param {number} index @param {boolean} last */
  #call(stage, upstream, index, last) {
    const options = { signal: (this.#controller ??= new (require('../abort.js').AbortController)()).signal };
    const result = index === 0 ? stage(options) : stage(status.isStream(upstream) && !status.isIterable(upstream) ? buffered(upstream) : upstream, options);
    if (index === 0 && !status.isIterable(result)) throw failures.badReturn('Iterable, AsyncIterable or Stream', 'source', result);
    if (index > 0 && !last && !result?.[Symbol.asyncIterator]) throw failures.badReturn('AsyncIterable', `transform[${index - 1}]`, result);
    if (!last) return result;
    const output = new (require('./transform.js').PassThrough)({ objectMode: true });
    this.#open++;
    if (typeof result?.then === 'function') {
      result.then((/** @type {unknown} */ value) => {
        this.#value = value;
        if (value != null) output.write(value);
        output.end();
        this.#transferDone();
      }, (/** @type {unknown} */ error) => {
        output.destroy(error);
        this.#transferDone(error);
      });
    } else if (result?.[Symbol.asyncIterator]) {
      this.#pump(result, output, true);
    } else {
      throw failures.badReturn('AsyncIterable or Promise', 'destination', result);
    }
    this.#destroyOnFailure(output, { readable: false, writable: true }, false);
    return output;
  }

  /** @param {any} source @param {any} destination @param {boolean} last @param {boolean} ends */
  #feed(source, destination, last, ends) {
    if (!status.hasReadSide(source)) {
      if (!status.isIterable(source)) throw invalidArgType('val', sourceTypes, source);
      this.#open++;
      return void this.#pump(source, destination, ends);
    }
    this.#open += 2;
    let ended = false;
    const end = () => {
      ended = true;
      destination.end();
    };
    destination.on('close', () => {
      if (ended) return;
      if (byVersion({ 10: true, 22: false })) this.#transferDone(failures.prematureClose());
      else this.#settle(failures.prematureClose(), false);
    });
    source.pipe(destination, { end: false });
    if (!ends || isStandardOutput(destination)) this.#transferDone();
    else if (status.isReadToEnd(source)) nextTick('end the pipe', end);
    else source.once('end', end);
    finished(source, { readable: true, writable: false }, (error) => {
      const side = source._readableState;
      // A source that closed with its last chunks still buffered will deliver them yet.
      if (error?.code === premature && side?.ended && !side.errored && !side.life.errorEmitted) {
        source.once('end', this.#transferDone).once('error', this.#transferDone);
      } else {
        this.#transferDone(error);
      }
    });
    const unwatch = finished(destination, { readable: false, writable: true }, this.#transferDone);
    if (last && status.isReadable(destination)) this.#unwatchers.push(unwatch);
  }

  /** Writes an iterable's items, waiting for 'drain'. @param {any} iterable @param {any} destination @param {boolean} ends */
  async #pump(iterable, destination, ends) {
    /** @type {unknown} */
    let failure;
    let wake = () => {};
    /** @param {unknown} [error] */
    const proceed = (error) => {
      failure = error || failure;
      wake();
    };
    /** @returns {Promise<void>} */
    const progress = () => new Promise((resolve, reject) => {
      wake = () => failure ? reject(failure) : resolve();
      if (failure) wake();
    });
    destination.on('drain', proceed);
    const unwatch = finished(destination, { readable: false }, proceed);
    try {
      if (destination.writableNeedDrain) await progress();
      for await (const chunk of iterable) {
        if (!destination.write(chunk)) await progress();
      }
      if (ends && !isStandardOutput(destination)) {
        destination.end();
        await progress();
      }
      this.#transferDone();
    } catch (error) {
      this.#transferDone(failures.combine(failure, error));
    } finally {
      unwatch();
      destination.off('drain', proceed);
    }
  }
}

/** Gives a bare Stream a buffer, so that it can be iterated. @param {any} stream */
const buffered = (stream) => stream.pipe(new (require('./transform.js').PassThrough)({ objectMode: true }));

/** @param {any[]} stages @param {Function} callback @param {{ signal?: unknown, end?: boolean }} [options] */
function runPipeline(stages, callback, options = {}) {
  if (stages.length === 1 && Array.isArray(stages[0])) stages = stages[0];
  if (stages.length < 2) throw missingArgs('streams');
  return new Pipeline(callback, options.signal).run(stages, options.end !== false);
}

module.exports = { runPipeline };
