'use strict';
// fs.createReadStream: a trip to open, one for each chunk, one to find the end and one to close.

const { Buffer } = require('../../buffer.js');
const { Readable } = require('../stream/readable.js');
const { validateInteger } = require('../validate.js');
const { StreamFile, streamOptions } = require('./stream-file.js');

/** @typedef {import('./stream-file.js').Done} Done */

class ReadStream extends Readable {
  #file;
  /** @type {number | null} */
  fd = null;

  /**
   * @param {unknown} path
   * @param {unknown} [given]
   */
  constructor(path, given) {
    const options = streamOptions(given);
    const { start, end = Infinity } = options;
    if (end !== Infinity) validateInteger(end, 'end', 0);
    if (start > end) throw require('../errors.js').outOfRange('start', `<= "end" (here: ${end})`, start);
    super({ ...options, highWaterMark: options.highWaterMark ?? 65536 });
    this.#file = new StreamFile(this, 'fs.createReadStream', path, { ...options, flags: options.flags ?? 'r' });
    this.end = end;
    /** @type {number | undefined} */
    this.pos = start;
    this.bytesRead = 0;
  }

  get pending() {
    return this.fd === null;
  }

  /** @param {Done} done */
  _construct(done) {
    this.#file.open(done);
  }

  /** @param {number} wanted */
  _read(wanted) {
    const length = Math.min(wanted, this.end + 1 - (this.pos ?? this.bytesRead));
    if (length <= 0) {
      this.push(null);
      return;
    }
    const buffer = Buffer.alloc(length);
    this.#file.use('read', [buffer, 0, length, this.pos], (error, result) => {
      if (this.destroyed) return;
      if (error) {
        this.destroy(error);
        return;
      }
      const { bytesRead } = result;
      this.bytesRead += bytesRead;
      if (this.pos !== undefined) this.pos += bytesRead;
      this.push(bytesRead > 0 ? buffer.subarray(0, bytesRead) : null);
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
    if (typeof callback === 'function') require('../../stream.js').finished(this, callback);
    this.destroy();
  }
}

module.exports = { ReadStream };
