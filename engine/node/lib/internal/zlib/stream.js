'use strict';
// A zlib stream makes a trip through the pool for each write, another each time its output
// buffer fills, and a last one when it ends.

const { Buffer } = require('../../buffer.js');
const { Transform } = require('../stream/transform.js');
const { constants, errorOf, KINDS, toSettings } = require('./settings.js');

/** @typedef {(error?: unknown) => void} Done */

const NOTHING = Buffer.alloc(0);
/** @type {WeakMap<Uint8Array, number>} the empty chunks that `flush` writes, and the mode of each */
const flushModes = new WeakMap();

class Zlib extends Transform {
  #state;
  #settings;
  /** What is left of the present output buffer. */
  #room;
  /** @type {(() => void) | undefined} */
  #whenRead;
  bytesWritten = 0;

  /**
   * @param {keyof typeof KINDS} kind
   * @param {any} options
   * @param {string} api
   */
  constructor(kind, options, api) {
    const settings = toSettings(options);
    super({
      autoDestroy: true,
      ...options,
      flush: undefined,
      encoding: null,
      objectMode: false,
      writableObjectMode: false,
    });
    this.#settings = settings;
    this.#room = settings.chunkSize;
    this.#state = binding('zlib').open(api, KINDS[kind], settings.level);
  }

  /**
   * @param {Uint8Array} chunk
   * @param {string} _encoding
   * @param {Done} done
   */
  _transform(chunk, _encoding, done) {
    const isLast = this.writableEnded && this.writableLength === chunk.length;
    this.#step(chunk, isLast ? this.#settings.finishFlush : (flushModes.get(chunk) ?? this.#settings.flush), done);
  }

  /**
   * @param {Uint8Array} input
   * @param {number} flush
   * @param {Done} done
   */
  #step(input, flush, done) {
    this.#state.step(input, flush, this.#room, (failure, output, ended) => {
      if (this.destroyed) return done();
      if (failure) return void this.destroy(errorOf(failure));
      this.bytesWritten += input.length;
      const filled = output.byteLength === this.#room;
      this.#room = filled ? this.#settings.chunkSize : this.#room - output.byteLength;
      const wantsMore = output.byteLength === 0 || this.push(Buffer.from(output));
      if (filled && !this.destroyed) {
        const goOn = () => this.#step(NOTHING, flush, done);
        if (wantsMore || byVersion({ 10: true, 20: false })) goOn();
        else this.#whenRead = goOn;
        return;
      }
      if (ended) this.push(null);
      done();
    });
  }

  _read() {
    const goOn = this.#whenRead;
    this.#whenRead = undefined;
    goOn?.();
    super._read();
  }

  /**
   * Having this makes 'finish' come before the last trip instead of after it.
   * @param {Done} done
   */
  _final(done) {
    done();
  }

  /** @param {Done} done */
  _flush(done) {
    this._transform(NOTHING, '', done);
  }

  /**
   * @param {unknown} reason
   * @param {Done} done
   */
  _destroy(reason, done) {
    this.#state.close();
    done(reason);
  }

  /** @param {any[]} args a mode and a callback, both optional */
  flush(...args) {
    const [mode = constants.Z_FULL_FLUSH, callback] = typeof args[0] === 'function' ? [undefined, ...args] : args;
    if (!this.writableEnded) {
      const marker = Buffer.alloc(0);
      flushModes.set(marker, mode);
      this.write(marker, undefined, callback);
    } else if (callback && this.writableFinished) binding('scheduler').nextTick('flush callback', callback);
    else if (callback) this.once('end', callback);
  }

  /** @param {Done} [callback] */
  close(callback) {
    if (callback) require('../../stream.js').finished(this, callback);
    this.destroy();
  }
}
require('../refuse-all.js').refuseAll(Zlib.prototype, 'zlib', 'params reset');

/** @type {Record<string, new (options: unknown, api?: string) => Zlib>} */
const classes = {};
for (const kind of /** @type {(keyof typeof KINDS)[]} */ (Object.keys(KINDS))) {
  classes[kind] = class extends Zlib {
    /** @param {unknown} options */
    constructor(options, api = `zlib.create${kind}`) {
      super(kind, options, api);
    }
  };
  Object.defineProperty(classes[kind], 'name', { value: kind });
}

module.exports = classes;
