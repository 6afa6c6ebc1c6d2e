'use strict';
const { Buffer } = require('../../buffer.js');
const { invalidArgType } = require('../errors.js');
const failures = require('./failures.js');
const { isIterable } = require('./status.js');
const { nextTick } = binding('scheduler');

/** Stops an iterator early, first giving it the chance to handle the error. @param {any} iterator @param {unknown} error */
async function stop(iterator, error) {
  if (error != null && typeof iterator.throw === 'function') {
    const step = await iterator.throw(error);
    await step.value;
    if (step.done) return;
  }
  if (typeof iterator.return === 'function') await (await iterator.return()).value;
}

/** @param {any} Readable @param {any} iterable @param {StreamOptions} [options] */
function from(Readable, iterable, options) {
  if (typeof iterable === 'string' || iterable instanceof Buffer) {
    const whole = new Readable({ objectMode: true, ...options });
    whole._read = () => [iterable, null].forEach((chunk) => whole.push(chunk));
    return whole;
  }
  if (!isIterable(iterable)) throw invalidArgType('iterable', ['Iterable'], iterable);
  const isAsync = Boolean(iterable[Symbol.asyncIterator]);
  const iterator = iterable[isAsync ? Symbol.asyncIterator : Symbol.iterator]();
  const stream = new Readable({ objectMode: true, highWaterMark: 1, ...options });
  let pulling = false;

  async function pull() {
    pulling = true;
    try {
      for (;;) {
        const step = isAsync ? await iterator.next() : iterator.next();
        if (step.done) return void stream.push(null);
        const value = typeof step.value?.then === 'function' ? await step.value : step.value;
        if (value === null) throw failures.nullValue();
        if (!stream.push(value)) break;
      }
      pulling = false;
    } catch (error) {
      stream.destroy(error);
    }
  }

  stream._read = () => {
    if (!pulling) pull();
  };
  /** @param {unknown} error @param {import('./lifecycle.js').Done} done */
  stream._destroy = (error, done) => {
    /** @param {unknown} [late] */
    const closed = (late) => nextTick('iterator is closed', done, late || error);
    stop(iterator, error).then(closed, closed);
  };
  return stream;
}

module.exports = { from };
