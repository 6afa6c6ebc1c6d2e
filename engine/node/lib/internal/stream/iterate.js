'use strict';
const { AsyncGenerator, awaiting } = require('../async-generator.js');
const failures = require('./failures.js');
const { finished } = require('./finished.js');
const { giveUp } = require('./status.js');

/** @param {any} stream @param {boolean} destroyOnReturn @returns {Generator<unknown, void, any>} */
function* chunksOf(stream, destroyOnReturn) {
  /** @type {(value?: unknown) => void} */
  let wake = () => {};
  let over = false;
  /** @type {unknown} */
  let failure;
  const onReadable = () => wake();
  stream.on('readable', onReadable);
  const unwatch = finished(stream, { writable: false }, (error) => {
    over = true;
    failure = error && failures.combine(failure, error);
    wake();
  });
  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (failure) throw failure;
      else if (over) return;
      else yield awaiting(new Promise((resolve) => { wake = resolve; }));
    }
  } catch (error) {
    over = true;
    throw failure = failures.combine(failure, error);
  } finally {
    if ((failure || destroyOnReturn) && (!over || stream._readableState.autoDestroy)) {
      giveUp(stream, null);
    } else {
      stream.off('readable', onReadable);
      unwatch();
    }
  }
}

/** @param {any} stream @param {{ destroyOnReturn?: boolean }} [options] */
function iterate(stream, options) {
  const chunks = chunksOf(stream, options?.destroyOnReturn !== false);
  return Object.assign(new AsyncGenerator(chunks, byVersion({ 10: false, 26: true })), { stream });
}

module.exports = { iterate };
