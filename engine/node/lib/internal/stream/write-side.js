'use strict';
const { Buffer } = require('../../buffer.js');
const { invalidArgType } = require('../errors.js');
const failures = require('./failures.js');
const { Side } = require('./side.js');
const { asBuffer, chunkTypes } = require('./base.js');

/** @typedef {import('./lifecycle.js').Done} Done */
/** @typedef {{ chunk: any, encoding: string | undefined, callback: Done }} Write */

const legacy = byVersion({ 10: true, 18: false });
// From Node 20, write() judges the buffer after _write has had its turn, and spends no tick on a missing callback.
const modern = byVersion({ 10: false, 20: true });
const success = byVersion({ 10: [], 20: [null] });

/** @type {Done} */
const noCallback = () => {};

/** The queue of a writable stream, and the rules for when it drains and finishes. */
class WriteSide extends Side {
  /** @type {Write[]} */
  buffered = [];
  decodeStrings = true;
  corked = 0;
  needDrain = false;
  ending = false;
  ended = false;
  finalCalled = false;
  prefinished = false;
  finished = false;
  /** Callbacks still owed: 'finish' waits for them. */
  pendingcb = 0;
  /** What _write is working on. @type {{ size: number, callback: Done } | null} */
  #current = null;
  /** Writes in a row that completed at once with one callback share a tick. @type {{ callback: Done, count: number } | null} */
  #batch = null;
  #reportQueued = false;
  #flushing = false;
  /** @type {Done[]} */
  #endCallbacks = [];
  /** @type {Done} */
  #onWritten = (error) => this.#written(error);

  get writing() { return this.#current !== null; }

  /**
   * @param {any} chunk @param {any} encoding @param {any} callback
   * @returns {boolean | Error} Whether there is room for more, or why the chunk was turned away.
   */
  write(chunk, encoding, callback) {
    if (typeof callback !== 'function') callback = noCallback;
    if (chunk === null) throw failures.nullValue();
    if (!this.objectMode || !modern) {
      if (!encoding) encoding = this.defaultEncoding;
      else if (encoding !== 'buffer' && !Buffer.isEncoding(encoding)) throw failures.unknownEncoding(encoding);
    }
    if (!this.objectMode && (this.decodeStrings || typeof chunk !== 'string')) {
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk, encoding) : asBuffer(chunk);
      if (!bytes) throw invalidArgType('chunk', chunkTypes, chunk);
      chunk = bytes;
      encoding = 'buffer';
    }
    if (this.ending || (this.life.destroyed && !legacy)) {
      const error = this.ending ? failures.writeAfterEnd() : failures.afterDestroy('write');
      if (legacy) this.life.fail(error);
      this.life.tick('write callback', callback, error);
      if (!legacy) this.life.fail(error, true);
      return error;
    }
    const size = this.sizeOf(chunk);
    this.pendingcb++;
    this.length += size;
    let room = modern || this.#checkRoom();
    if (this.#current || this.corked || this.life.broken || !this.life.constructed) this.buffered.push({ chunk, encoding, callback });
    else this.#start(size, callback, () => this.stream._write(chunk, encoding, this.#onWritten));
    if (modern) room = this.#checkRoom();
    return room && !this.life.broken;
  }

  #checkRoom() {
    if (this.length < this.highWaterMark || (modern && this.length === 0)) return true;
    this.needDrain = true;
    return false;
  }

  /** @param {number} size @param {Done} callback @param {() => void} hand */
  #start(size, callback, hand) {
    this.#current = { size, callback };
    this.sync = true;
    if (this.life.destroyed) this.#written(failures.afterDestroy('write'));
    else hand();
    this.sync = false;
  }

  /** @param {any} error */
  #written(error) {
    if (!this.#current) return this.life.fail(failures.calledTwice());
    const { size, callback } = this.#current;
    const { sync } = this;
    this.#current = null;
    this.length -= size;
    if (error) {
      this.life.remember(error);
      const report = () => {
        this.pendingcb--;
        callback(error);
        if (!legacy) this.#abandon();
        this.life.fail(error);
      };
      if (!sync) return report();
      if (!legacy) return this.life.tick('write callback', report);
      this.pendingcb--;
      this.life.tick('write callback', callback, error);
      this.life.errorEmitted = true;
      return this.life.fail(error);
    }
    if (legacy && (this.life.destroyed || this.#isDone())) this.needDrain = false;
    else if (this.buffered.length > 0) this.flush();
    if (sync) this.#reportSoon(callback);
    else this.#report(callback, 1);
  }

  /** @param {Done} callback */
  #reportSoon(callback) {
    if (modern && callback === noCallback) {
      if (!this.#reportQueued && (this.objectMode || (this.needDrain && this.length === 0))) {
        this.#reportQueued = true;
        this.life.tick('write is done', () => this.#report(callback, 1));
      } else {
        this.pendingcb--;
        if (this.ending) this.finishIfDone(true);
      }
    } else if (!legacy && this.#batch?.callback === callback) {
      this.#batch.count++;
    } else {
      const batch = this.#batch = { callback, count: 1 };
      this.#reportQueued = true;
      this.life.tick('write callback', () => {
        this.#batch = null;
        this.#report(callback, batch.count);
      });
    }
  }

  /** @param {Done} callback @param {number} count */
  #report(callback, count) {
    this.#reportQueued = false;
    if (this.needDrain && this.length === 0 && (legacy || !(this.ending || this.life.destroyed))) {
      this.needDrain = false;
      this.stream.emit('drain');
    }
    for (; count > 0; count--) {
      this.pendingcb--;
      callback(...success);
    }
    if (this.life.destroyed && !legacy) this.#abandon();
    this.finishIfDone(modern);
  }

  /** Hands queued writes to _writev all together, or to _write for as long as it calls back at once. */
  flush() {
    if (this.corked || this.#flushing || this.#current || (this.life.destroyed && !legacy) || !this.life.constructed) return;
    this.#flushing = true;
    if (this.buffered.length > 1 && this.stream._writev) {
      const writes = this.buffered.splice(0);
      this.pendingcb -= writes.length - 1;
      const silent = writes.every((write) => write.callback === noCallback);
      /** @type {Done} */
      const callAll = (error) => writes.forEach((write) => write.callback(error));
      this.#start(this.length, silent ? noCallback : callAll, () => this.stream._writev(writes, this.#onWritten));
    } else {
      for (let write; !this.#current && (write = this.buffered.shift());) {
        const { chunk, encoding, callback } = write;
        this.#start(this.sizeOf(chunk), callback, () => this.stream._write(chunk, encoding, this.#onWritten));
      }
    }
    this.#flushing = false;
  }

  /** Before a destroy: the callbacks that will now never succeed are told in a tick. */
  abandonSoon() {
    if (legacy || this.life.destroyed || this.buffered.length + this.#endCallbacks.length === 0) return;
    this.life.tick('fail the queued writes', () => this.#abandon());
  }

  #abandon() {
    if (this.#current) return;
    for (const { chunk, callback } of this.buffered.splice(0)) {
      this.length -= this.sizeOf(chunk);
      callback(this.life.errored ?? failures.afterDestroy('write'));
    }
    for (const callback of this.#endCallbacks.splice(0)) callback(this.life.errored ?? failures.afterDestroy('end'));
  }

  /** @param {any} chunk @param {any} encoding @param {any} callback */
  end(chunk, encoding, callback) {
    const { life } = this;
    const outcome = chunk == null || (legacy ? this.stream.write(chunk, encoding) : this.write(chunk, encoding, null));
    let error = outcome instanceof Error ? outcome : null;
    if (this.corked) {
      this.corked = 1;
      this.stream.uncork();
    }
    if (!error && !this.ending && (legacy || !life.errored)) {
      this.ending = true;
      this.finishIfDone(!legacy);
      this.ended = true;
    } else if (legacy) {
      return;
    } else if (this.finished) {
      error ??= failures.afterFinish('end');
    } else if (life.destroyed) {
      error ??= failures.afterDestroy('end');
    }
    if (typeof callback !== 'function') return;
    if (modern) error ??= life.errored;
    if (error) this.life.tick('end callback', callback, error);
    else if (this.finished) this.life.tick('end callback', callback, ...success);
    else if (legacy) this.stream.once('finish', callback);
    else this.#endCallbacks.push(callback);
  }

  #isDone() {
    const { life } = this;
    return this.ending && !this.finished && !this.#current && !this.#flushing && this.length === 0 && this.buffered.length === 0 &&
      life.constructed && !life.broken && !life.silenced;
  }

  /** @param {boolean} deferred Whether 'finish' must wait for a tick. */
  finishIfDone(deferred) {
    if (!this.#isDone()) return;
    if (!this.prefinished && !this.finalCalled) this.#runFinal();
    if (this.pendingcb > 0) return;
    if (!deferred && !legacy && !this.#isDone()) return;
    this.pendingcb++;
    if (!deferred) return this.#finish();
    this.life.tick("emit 'finish'", () => {
      if (this.#isDone()) this.#finish();
      else this.pendingcb--;
    });
  }

  #prefinish() {
    this.prefinished = true;
    this.stream.emit('prefinish');
  }

  #runFinal() {
    const { stream, life } = this;
    if (typeof stream._final !== 'function' || life.destroyed) return this.#prefinish();
    this.finalCalled = true;
    this.pendingcb++;
    let answered = false;
    /** @type {Done} */
    const done = (error) => {
      if (answered) return life.fail(error ?? failures.calledTwice());
      answered = true;
      this.pendingcb--;
      if (legacy) {
        if (error) life.fail(error);
        this.#prefinish();
        this.finishIfDone(false);
      } else if (error) {
        for (const callback of this.#endCallbacks.splice(0)) callback(error);
        life.fail(error, this.sync);
      } else if (this.#isDone()) {
        this.#prefinish();
        this.pendingcb++;
        this.life.tick("emit 'finish'", () => this.#finish());
      }
    };
    if (legacy) return this.life.tick('call _final', () => stream._final(done));
    this.sync = true;
    try {
      stream._final(done);
    } catch (error) {
      done(error);
    }
    this.sync = false;
  }

  #finish() {
    this.pendingcb--;
    this.finished = true;
    for (const callback of this.#endCallbacks.splice(0)) callback(...success);
    this.stream.emit('finish');
    const reading = this.stream._readableState;
    if (this.life.autoDestroy && (!reading || reading.endEmitted || !reading.enabled)) this.stream.destroy();
  }
}

module.exports = { WriteSide };
