'use strict';
// fs.createWriteStream: a trip to open, one for whatever is waiting to be written, and one to close.

const { Writable } = require('../stream/writable.js');
const { StreamFile, streamOptions } = require('./stream-file.js');

/** @typedef {import('./stream-file.js').Done} Done */

class WriteStream extends Writable {
  #file;
  #closesItself;
  /** @type {number | null} */
  fd = null;

  /**
   * @param {unknown} path
   * @param {unknown} [given]
   */
  constructor(path, given) {
    const options = streamOptions(given);
    super({ ...options, decodeStrings: true, defaultEncoding: options.encoding });
    this.#file = new StreamFile(this, 'fs.createWriteStream', path, { ...options, flags: options.flags ?? 'w' });
    this.#closesItself = options.autoDestroy;
    /** @type {number | undefined} */
    this.pos = options.start;
    this.bytesWritten = 0;
  }

  get pending() {
    return this.fd === null;
  }

  /** @param {Done} done */
  _construct(done) {
    this.#file.open(done);
  }

  /**
   * @param {Uint8Array} chunk
   * @param {string} _encoding
   * @param {Done} done
   */
  _write(chunk, _encoding, done) {
    this._writev([{ chunk }], done);
  }

  /**
   * @param {{ chunk: Uint8Array }[]} writes
   * @param {Done} done
   */
  _writev(writes, done) {
    this.#file.use('writev', [writes.map(({ chunk }) => chunk), this.pos], (error, result) => {
      if (this.destroyed) {
        return done(
          error ??
            require('../errors.js').codedError(
              Error,
              'ERR_STREAM_DESTROYED',
              'Cannot call write after a stream was destroyed',
            ),
        );
      }
      if (error) return done(error);
      this.bytesWritten += result.bytesWritten;
      if (this.pos !== undefined) this.pos += result.bytesWritten;
      done();
    });
  }

  /**
   * @param {unknown} reason
   * @param {Done} done
   */
  _destroy(reason, done) {
    this.#file.close(reason, done);
  }

  /** @param {Done} [callback] */
  close(callback) {
    if (callback && this.closed) return binding('scheduler').nextTick('close callback', callback);
    if (callback) this.on('close', callback);
    if (!this.#closesItself) this.on('finish', () => this.destroy());
    this.end();
  }
}

module.exports = { WriteStream };
