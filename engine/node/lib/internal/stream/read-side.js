'use strict';
const { Buffer } = require('../../buffer.js');
const { invalidArgType, outOfRange } = require('../errors.js');
const failures = require('./failures.js');
const { Side } = require('./side.js');
const { asBuffer, chunkTypes } = require('./base.js');

const legacy = byVersion({ 10: true, 18: false });
const readsOneChunk = byVersion({ 10: false, 26: true });
const stillOnceDestroyed = byVersion({ 10: false, 24: true });
const largestRead = 2 ** 30;

/** The buffer of a readable stream, and the rules for when it fills, flows and ends. */
class ReadSide extends Side {
  /** @type {any[]} */
  buffer = [];
  /** @type {any[]} */
  pipes = [];
  /** The pipe destinations that are full. @type {Set<unknown>} */
  blockedBy = new Set();
  /** @type {boolean | null} */
  flowing = null;
  /** Whether the program itself last called pause or resume. @type {boolean | null} */
  paused = null;
  /** @type {any} */
  decoder = null;
  /** @type {string | null} */
  encoding = null;
  ended = false;
  endEmitted = false;
  dataEmitted = false;
  /** _read was called and has not pushed yet. */
  reading = false;
  /** A consumer came up short and wants to hear of more. */
  needReadable = false;
  readableListening = false;
  /** Whether _read is called before anyone has asked. An HTTP message waits for its first reader. */
  readsAhead = true;
  #announced = false;
  #resumeQueued = false;
  #refillQueued = false;
  #endQueued = false;

  /** @param {any} chunk @param {string | undefined} encoding @param {boolean} atFront */
  add(chunk, encoding, atFront) {
    if (chunk === null) {
      this.reading = false;
      this.#noteEnd();
      return false;
    }
    let decoded = false;
    if (!this.objectMode && typeof chunk === 'string') {
      encoding ||= this.defaultEncoding;
      decoded = encoding === this.encoding || (legacy && atFront);
      if (!decoded) chunk = Buffer.from(chunk, encoding);
      if (!decoded && atFront && this.encoding) chunk = chunk.toString(this.encoding);
    } else if (!this.objectMode && chunk !== undefined) {
      const bytes = asBuffer(chunk);
      if (!bytes) return this.#reject(invalidArgType('chunk', chunkTypes, chunk));
      chunk = bytes;
    }
    if (!this.objectMode && !chunk?.length) {
      if (!atFront) this.#skip();
    } else if (atFront ? this.endEmitted : this.ended) {
      return this.#reject(atFront ? failures.unshiftAfterEnd() : failures.pushAfterEnd());
    } else if (this.life.broken || (this.life.destroyed && !atFront)) {
      return false;
    } else if (atFront) {
      this.#accept(chunk, true);
    } else {
      this.reading = false;
      if (this.decoder && !decoded && !(this.objectMode && encoding)) chunk = this.decoder.write(chunk);
      if (this.objectMode || chunk.length > 0) this.#accept(chunk, false);
      else this.#skip();
    }
    return !this.ended && (this.length < this.highWaterMark || this.length === 0);
  }

  /** @param {Error} error */
  #reject(error) {
    this.life.fail(error);
    return false;
  }

  #skip() {
    this.reading = false;
    this.refillSoon();
  }

  /** @param {any} chunk @param {boolean} atFront */
  #accept(chunk, atFront) {
    if (this.flowing && this.length === 0 && !this.sync && (legacy || this.stream.listenerCount('data') > 0)) {
      this.blockedBy.clear();
      this.#emitData(chunk);
    } else {
      this.length += this.sizeOf(chunk);
      if (atFront) this.buffer.unshift(chunk);
      else this.buffer.push(chunk);
      if (this.needReadable) this.announceSoon();
    }
    this.refillSoon();
  }

  /** @param {unknown} chunk */
  #emitData(chunk) {
    this.dataEmitted = true;
    this.stream.emit('data', chunk);
  }

  #noteEnd() {
    if (this.ended) return;
    const rest = this.decoder?.end();
    if (rest) {
      this.buffer.push(rest);
      this.length += this.sizeOf(rest);
    }
    this.ended = true;
    if (this.sync) return this.announceSoon();
    this.needReadable = false;
    if (legacy && this.#announced) return;
    this.#announced = true;
    this.#announce();
  }

  announceSoon() {
    this.needReadable = false;
    if (this.#announced) return;
    this.#announced = true;
    this.life.tick("emit 'readable'", () => this.#announce());
  }

  #announce() {
    if (!this.life.destroyed && !this.life.broken && (this.length > 0 || this.ended)) {
      this.stream.emit('readable');
      if (!legacy) this.#announced = false;
    }
    if (!this.flowing && !this.ended && this.length <= this.highWaterMark) this.needReadable = true;
    this.flow();
  }

  /** Reads ahead, up to the high-water mark, for as long as _read pushes at once. */
  refillSoon() {
    if (this.#refillQueued || !this.readsAhead || !this.life.constructed || (this.reading && byVersion({ 10: false, 22: true }))) return;
    this.#refillQueued = true;
    this.life.tick('fill the read buffer', () => {
      let before = -1;
      while (before !== this.length && this.#hasRoom()) {
        before = this.length;
        this.stream.read(0);
      }
      this.#refillQueued = false;
    });
  }

  #hasRoom() {
    if (this.ended || this.reading) return false;
    return this.length < this.highWaterMark || (Boolean(this.flowing) && this.length === 0);
  }

  /** @param {number} wanted NaN for whatever there is. */
  read(wanted) {
    if (wanted > this.highWaterMark) {
      if (wanted > largestRead) throw outOfRange('size', '<= 1GiB', wanted);
      this.highWaterMark = 2 ** (32 - Math.clz32(wanted - 1));
    }
    if (wanted !== 0) this.#announced = false;
    const full = this.length >= Math.max(this.highWaterMark, 1);
    if (wanted === 0 && this.needReadable && !(this.ended && this.length === 0) && (full || this.ended)) {
      this.announceSoon();
      return null;
    }
    let size = this.#available(wanted);
    if (size === 0 && this.ended) {
      if (this.length === 0) this.#endSoon();
      return null;
    }
    const low = this.needReadable || this.length === 0 || this.length - size < this.highWaterMark;
    if (low && !this.ended && !this.reading && !this.life.broken && this.life.constructed) {
      this.#askSource();
      if (!this.reading) size = this.#available(wanted);
    }
    const chunk = size > 0 ? this.#take(size) : null;
    if (chunk !== null) this.blockedBy.clear();
    else if (this.length <= this.highWaterMark) this.needReadable = true;
    if (this.length === 0) {
      if (!this.ended) this.needReadable = true;
      else if (wanted !== size) this.#endSoon();
    }
    if (chunk !== null && !this.life.silenced) this.#emitData(chunk);
    return chunk;
  }

  #askSource() {
    this.reading = this.sync = true;
    if (this.length === 0) this.needReadable = true;
    try {
      this.stream._read(this.highWaterMark);
    } catch (error) {
      if (legacy) throw error;
      this.life.fail(error);
    }
    this.sync = false;
  }

  /** @param {number} wanted @returns {number} */
  #available(wanted) {
    if (wanted <= 0 || (this.length === 0 && this.ended)) return 0;
    if (this.objectMode) return 1;
    if (!Number.isNaN(wanted)) return wanted <= this.length || this.ended ? Math.min(wanted, this.length) : 0;
    const single = this.flowing || (readsOneChunk && !this.decoder);
    return single && this.length > 0 ? this.buffer[0].length : this.length;
  }

  /** @param {number} size */
  #take(size) {
    if (this.length === 0) return null;
    this.length -= size;
    if (this.objectMode) return this.buffer.shift();
    const parts = [];
    for (let missing = size; missing > 0;) {
      const first = this.buffer[0];
      if (first.length > missing) this.buffer[0] = first.slice(missing);
      parts.push(first.length > missing ? first.slice(0, missing) : this.buffer.shift());
      missing -= first.length;
    }
    if (this.decoder) return parts.join('');
    return parts.length === 1 ? parts[0] : Buffer.concat(parts, size);
  }

  /** @param {string} encoding */
  decodeAs(encoding) {
    const { StringDecoder } = require('../../string_decoder.js');
    this.decoder = new StringDecoder(encoding);
    this.encoding = this.decoder.encoding;
    const text = this.buffer.map((chunk) => this.decoder.write(chunk)).join('');
    this.buffer = text ? [text] : [];
    this.length = text.length;
  }

  flow() {
    while (this.flowing && this.stream.read() !== null);
  }

  resume() {
    if (this.life.destroyed && stillOnceDestroyed) return;
    if (!this.flowing) {
      this.flowing = !this.readableListening;
      if (!this.#resumeQueued) this.life.tick('start the flow', () => this.#startFlow());
      this.#resumeQueued = true;
    }
    this.paused = false;
  }

  #startFlow() {
    if (!this.reading) this.stream.read(0);
    this.#resumeQueued = false;
    this.stream.emit('resume');
    this.flow();
    if (this.flowing && !this.reading) this.stream.read(0);
  }

  pause() {
    if (this.life.destroyed && stillOnceDestroyed) return;
    if (this.flowing !== false) {
      this.flowing = false;
      this.stream.emit('pause');
    }
    this.paused = true;
  }

  /** A 'readable' listener takes the stream out of flowing mode. */
  noteReadableListener() {
    if (this.endEmitted || this.readableListening) return;
    this.readableListening = this.needReadable = true;
    this.flowing = this.#announced = false;
    if (this.length > 0) this.announceSoon();
    else if (!this.reading) this.life.tick('start reading', () => this.stream.read(0));
  }

  reviewListenersSoon() {
    this.life.tick("check for 'readable' listeners", () => {
      this.readableListening = this.stream.listenerCount('readable') > 0;
      if (this.#resumeQueued && this.paused === false) this.flowing = true;
      else if (this.stream.listenerCount('data') > 0) this.stream.resume();
      else if (!this.readableListening && !legacy) this.flowing = null;
    });
  }

  #endSoon() {
    if (!this.endEmitted) this.life.tick(this.#endQueued ? 'check for the end again' : "emit 'end'", () => this.#end());
    this.#endQueued = true;
  }

  #end() {
    const { stream, life } = this;
    if (this.endEmitted || this.length > 0 || (!legacy && (life.errored || life.closeEmitted))) return;
    this.endEmitted = true;
    stream.emit('end');
    const writing = stream._writableState;
    if (stream.writable && stream.allowHalfOpen === false) {
      this.life.tick('end the writing side', () => stream.writable && stream.end());
    } else if (life.autoDestroy && (!writing || writing.finished || !writing.enabled)) {
      stream.destroy();
    }
  }
}

module.exports = { ReadSide };
