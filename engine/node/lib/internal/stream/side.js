'use strict';
const { invalidArgValue } = require('../errors.js');

const defaultMarks = { bytes: byVersion({ 10: 16384, 22: 65536 }), objects: 16 };

/** What the reading and the writing side of a stream have in common. */
class Side {
  /** Bytes or objects held. */
  length = 0;
  /** True while the stream's own _read or _write is on the stack, when events must wait for a tick. */
  sync = true;
  /** A duplex made with `readable: false` or `writable: false` has a side that is off. */
  enabled = true;

  /**
   * @param {InstanceType<typeof import('./lifecycle.js').Lifecycle>} life
   * @param {StreamOptions} options
   * @param {'readable' | 'writable'} [half] Which half of a duplex this is.
   */
  constructor(life, options, half) {
    this.life = life;
    this.stream = life.stream;
    this.objectMode = Boolean(options.objectMode || (half && options[`${half}ObjectMode`]));
    const name = options.highWaterMark == null && half ? /** @type {const} */ (`${half}HighWaterMark`) : 'highWaterMark';
    const mark = options[name] ?? (this.objectMode ? defaultMarks.objects : defaultMarks.bytes);
    if (!Number.isInteger(mark) || mark < 0) throw invalidArgValue(`options.${name}`, mark);
    this.highWaterMark = mark;
    this.defaultEncoding = options.defaultEncoding ?? 'utf8';
  }

  /** @param {any} chunk @returns {number} */
  sizeOf(chunk) { return this.objectMode ? 1 : chunk.length; }

  // Programs read these from _readableState and _writableState.
  get destroyed() { return this.life.destroyed; }
  get closed() { return this.life.closed; }
  get errored() { return this.life.errored; }
  get autoDestroy() { return this.life.autoDestroy; }
}

module.exports = { Side, defaultMarks };
