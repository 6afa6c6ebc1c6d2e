'use strict';
// Runs a plan for a promise. Node's promises settle some microtasks after the last pool
// job reports, and the trace shows them, so the counts are kept here as data.

const { runInPool } = require('./drive.js');

/** @typedef {[fulfilled: number, rejected: number]} Hops */

/** @param {{ 10: Hops } & Record<number, Hops>} table */
const hops = (table) => byVersion(table);

// Measured on each release: the hop at which a `then` runs, counted from the last completion.
const HOPS = {
  call: hops({ 10: [2, 2], 20: [3, 5] }),
  stat: hops({ 10: [3, 3], 18: [2, 2], 20: [3, 5], 26: [4, 6] }),
  open: hops({ 10: [4, 3], 18: [3, 2], 20: [4, 5] }),
  readdir: hops({ 10: [3, 3], 18: [2, 2], 20: [3, 5] }),
  readdirWithTypes: hops({ 10: [5, 3], 18: [4, 2], 20: [5, 5] }),
  readdirRecursive: hops({ 10: [3, 3], 18: [2, 2], 20: [4, 6] }),
  rm: hops({ 10: [2, 2] }),
  /** A whole-file function whose last call was to close the file, to open it, or to do everything. */
  closed: hops({ 10: [4, 4], 18: [10, 12] }),
  unopened: hops({ 10: [5, 5], 18: [3, 3], 20: [6, 6] }),
  inOneTrip: hops({ 10: [2, 2] }),
  /** Nothing was asked of the pool. */
  rejected: hops({ 10: [1, 1] }),
  wholeFileRejected: hops({ 10: [4, 4], 18: [2, 2], 26: [1, 1] }),
  handleCall: hops({ 10: [2, 2], 18: [3, 3], 20: [4, 6] }),
  handleTransfer: hops({ 10: [3, 3], 20: [4, 6] }),
  handleStat: hops({ 10: [3, 3], 20: [4, 6], 26: [5, 7] }),
  handleReadFile: hops({ 10: [6, 6], 18: [4, 4], 20: [5, 7] }),
  handleWriteFile: hops({ 10: [6, 6], 18: [5, 5], 20: [6, 8] }),
  handleIdle: hops({ 10: [1, 1], 18: [2, 2] }),
  handleWroteNothing: hops({ 10: [4, 4] }),
  handleClose: hops({ 10: [1, 1], 18: [6, 6] }),
};

const settled = Promise.resolve();
// Taken now, so that a program that wraps `then` sees only its own calls.
const later = Promise.prototype.then.bind(settled);

/**
 * @param {number} count
 * @param {() => void} action
 */
function afterMicrotasks(count, action) {
  if (count === 0) action();
  else later(() => afterMicrotasks(count - 1, action));
}

/**
 * @param {string} api
 * @param {import('./drive.js').Plan} plan
 * @param {(lastOp: string | undefined) => keyof typeof HOPS} ending
 * @param {number} [extraHops]
 */
function promiseOf(api, plan, ending, extraHops = 0) {
  return new Promise((resolve, reject) => {
    /** @type {import('./drive.js').Finish} */
    const finish = (error, value, lastOp) =>
      afterMicrotasks(HOPS[ending(lastOp)][error ? 1 : 0] + extraHops - 1, () =>
        error ? reject(error) : resolve(value),
      );
    try {
      runInPool(api, plan, undefined, finish);
    } catch (error) {
      finish(error, undefined, undefined);
    }
  });
}

module.exports = { HOPS, promiseOf };
