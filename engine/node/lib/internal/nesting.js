'use strict';
// Rules for walking a program's data. The library's own recursion is not guarded as a program's
// is, so a walk counts its depth. It also never recurses through a built-in such as `map`, which
// uses the Go stack: a browser's worker has room for only some hundreds of such calls.

const MAX_NESTING = 1200;
const STEPS_PER_VALUE = 20;

const { charge } = binding('budget');

/** Counts one value of a walk against the step budget. A value that takes more work weighs more. */
const chargeForValue = (weight = 1) => charge(STEPS_PER_VALUE * weight);

/** @param {number} depth */
function checkNesting(depth) {
  if (depth > MAX_NESTING) throw new RangeError('Maximum call stack size exceeded');
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => boolean} test
 */
function every(items, test) {
  for (let i = 0; i < items.length; i++) if (!test(items[i])) return false;
  return true;
}

module.exports = { MAX_NESTING, chargeForValue, checkNesting, every };
