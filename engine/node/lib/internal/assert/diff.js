'use strict';
// The shortest edit between two lists of lines, by Myers' algorithm.

/** @typedef {{ sign: '+' | '-' | ' ', line: string, earlier?: Edit }} Edit one step, linked to the steps before it */
/** @typedef {{ x: number, last?: Edit }} Path how far into the actual lines one diagonal has got */

const CONTEXT = 5;

/**
 * @param {string[]} actual
 * @param {string[]} expected
 * @param {boolean} ignoresCommas a last entry has no comma, and should still match its twin that has one
 */
function shortestEdit(actual, expected, ignoresCommas) {
  /**
   * @param {Path} path
   * @param {number} diagonal
   * @returns {Path}
   */
  function followMatches({ x, last }, diagonal) {
    for (; x < actual.length && x - diagonal < expected.length; x++) {
      const [a, b] = [actual[x], expected[x - diagonal]];
      if (a !== b && !(ignoresCommas && (`${a},` === b || a === `${b},`))) break;
      last = { sign: ' ', line: a.length > b.length ? a : b, earlier: last };
    }
    return { x, last };
  }

  /** @type {Record<number, Path>} */
  const paths = { 0: followMatches({ x: 0 }, 0) };
  const goal = actual.length - expected.length;
  for (let edits = 1; !(paths[goal]?.x >= actual.length); edits++) {
    for (let diagonal = -edits; diagonal <= edits; diagonal += 2) {
      const [left, above] = [paths[diagonal - 1], paths[diagonal + 1]];
      /** @type {Path} */
      const step =
        !left || (above && left.x < above.x)
          ? { x: above.x, last: { sign: '-', line: expected[above.x - diagonal - 1], earlier: above.last } }
          : { x: left.x + 1, last: { sign: '+', line: actual[left.x], earlier: left.last } };
      paths[diagonal] = followMatches(step, diagonal);
    }
  }
  const steps = [];
  for (let edit = paths[goal].last; edit; edit = edit.earlier) steps.push(edit);
  return steps.reverse();
}

/**
 * @param {string[]} actual
 * @param {string[]} expected
 * @param {boolean} ignoresCommas
 */
function printDiff(actual, expected, ignoresCommas) {
  const lines = [];
  /** @type {string[]} */
  let unchanged = [];
  let skipped = false;
  for (const { sign, line } of shortestEdit(actual, expected, ignoresCommas)) {
    if (sign === ' ') {
      unchanged.push(`  ${line}`);
      continue;
    }
    if (unchanged.length > CONTEXT + 2) {
      unchanged.splice(CONTEXT, unchanged.length - CONTEXT - 1, '...');
      skipped = true;
    }
    lines.push(...unchanged, `${sign} ${line}`);
    unchanged = [];
  }
  return { text: [...lines, ...unchanged.slice(0, CONTEXT)].join('\n').trimEnd(), skipped };
}

module.exports = { printDiff };
