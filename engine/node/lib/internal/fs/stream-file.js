'use strict';
// The file behind a ReadStream or a WriteStream: opening it, using it and closing it.

const { toOptions, toPath } = require('./arguments.js');
const { runInPool } = require('./drive.js');
const { ON_DESCRIPTORS, ON_PATHS } = require('./plans.js');
const { validateInteger } = require('../validate.js');

/** @typedef {(error?: unknown) => void} Done */

// Later versions open in the tick that constructs the stream, and close it if that fails.
const OPENS_AT_ONCE = byVersion({ 10: true, 18: false });

/**
 * The options of the stream class beneath.
 * @param {unknown} given
 * @returns {Record<string, any>}
 */
function streamOptions(given) {
  const options = toOptions(given);
  if (options.fs) binding('refusal').refuse('the fs option of file streams');
  return { ...options, autoDestroy: options.autoClose ?? true };
}

class StreamFile {
  #stream;
  #api;
  #flush;
  /** @type {{ close(): Promise<void> } | undefined} */
  #handle;
  /** @type {Done | undefined} */
  #whenOpen;
  #opening = false;
  #busy = false;
  /** @type {(() => void) | undefined} */
  #closeWhenIdle;

  /**
   * @param {any} stream gets the public fields `fd`, `path`, `flags`, `mode` and `start`
   * @param {string} api
   * @param {unknown} path
   * @param {Record<string, any>} options
   */
  constructor(stream, api, path, { fd, flags, mode = 0o666, start, flush }) {
    this.#stream = stream;
    this.#api = api;
    this.#flush = flush && byVersion({ 10: false, 20: true });
    if (start !== undefined) validateInteger(start, 'start', 0);
    if (typeof fd?.fd === 'number') {
      this.#handle = fd;
      fd.on('close', () => stream.close());
    }
    const opening = fd === undefined || fd === null ? { path: toPath(path), flags, mode } : {};
    Object.assign(stream, { fd: fd?.fd ?? fd ?? null, ...opening, start });
    if (OPENS_AT_ONCE) this.#startOpening();
  }

  /** @param {Done} done */
  open(done) {
    if (this.#stream.fd !== null) return done();
    this.#whenOpen = done;
    if (!OPENS_AT_ONCE) this.#startOpening();
  }

  #startOpening() {
    const stream = this.#stream;
    if (stream.fd !== null) return;
    this.#opening = true;
    runInPool(
      this.#api,
      ON_PATHS.open()('callback', stream.path, stream.flags, stream.mode),
      undefined,
      (error, fd) => {
        this.#opening = false;
        if (error) return OPENS_AT_ONCE ? stream.emit('error', error) : this.#whenOpen?.(error);
        stream.fd = fd;
        this.#whenOpen?.();
        stream.emit('open', fd);
        stream.emit('ready');
      },
    );
  }

  /**
   * Makes one call on the descriptor. If the stream is destroyed meanwhile, it closes afterwards.
   * @param {string} name
   * @param {unknown[]} args
   * @param {(error: unknown, result: any) => void} done
   */
  use(name, args, done) {
    if (this.#opening) {
      this.#whenOpen = () => this.use(name, args, done);
      return;
    }
    const plan = ON_DESCRIPTORS[name]()('callback', this.#stream.fd, ...args);
    this.#busy = true;
    /** @type {typeof done} */
    const finish = (error, result) => {
      this.#busy = false;
      const close = this.#closeWhenIdle;
      done(error, result);
      close?.();
    };
    if (this.#handle)
      require('./promise-form.js')
        .promiseOf(this.#api, plan, () => 'handleTransfer')
        .then(
          (result) => finish(null, result),
          (error) => finish(error, null),
        );
    else runInPool(this.#api, plan, undefined, finish);
  }

  /**
   * @param {unknown} reason
   * @param {Done} done
   */
  close(reason, done) {
    const stream = this.#stream;
    if (this.#opening) this.#whenOpen = () => this.close(reason, done);
    else if (this.#busy) this.#closeWhenIdle = () => this.close(reason, done);
    else if (stream.fd === null) done(reason);
    else if (this.#flush) this.#flushThenClose(reason, done);
    else {
      const { fd } = stream;
      stream.fd = null;
      if (this.#handle) this.#handle.close().then(() => done(reason), done);
      else runInPool(this.#api, ON_DESCRIPTORS.close()('callback', fd), undefined, (error) => done(error ?? reason));
    }
  }

  /**
   * @param {unknown} reason
   * @param {Done} done
   */
  #flushThenClose(reason, done) {
    this.#flush = false;
    this.#closeWhenIdle = undefined;
    this.use('fsync', [], (error) => this.close(error ?? reason, done));
  }
}

module.exports = { StreamFile, streamOptions };
