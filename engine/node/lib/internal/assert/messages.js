'use strict';
// The wording of a failed comparison.

const { inspect } = require('../inspect.js');

/** @type {Record<string, string>} */
const HEADINGS = {
  strictEqual: 'Expected values to be strictly equal:',
  deepStrictEqual: 'Expected values to be strictly deep-equal:',
  partialDeepStrictEqual: 'Expected values to be partially and strictly deep-equal:',
};
const LEGEND = '+ actual - expected';
const MAX_LINES = 50;

/** @param {unknown} value */
const isObject = (value) => typeof value === 'object' && value !== null;

/** @param {unknown} value */
const isReference = (value) => isObject(value) || typeof value === 'function';

/** @param {unknown} value */
const show = (value) =>
  inspect(value, {
    compact: false,
    customInspect: false,
    depth: 1000,
    maxArrayLength: null,
    sorted: true,
    getters: true,
  });

/**
 * @param {string} text
 * @param {number} limit
 */
const shorten = (text, limit) => (text.length > limit ? `${text.slice(0, limit - 3)}...` : text);

/**
 * @param {string} text
 * @param {number} kept
 */
function firstLines(text, kept) {
  const lines = text.split('\n');
  return lines.length > MAX_LINES ? `${lines.slice(0, kept).join('\n')}\n...` : text;
}

/**
 * An error is compared without its stack, which always differs.
 * @param {Error} error
 * @returns {Error}
 */
function withoutStack(error) {
  const copy = Object.assign(Object.create(Object.getPrototypeOf(error)), error);
  Object.defineProperty(copy, 'message', { value: error.message });
  return Object.hasOwn(error, 'cause')
    ? Object.defineProperty(copy, 'cause', {
        value: error.cause instanceof Error ? withoutStack(error.cause) : error.cause,
      })
    : copy;
}

/**
 * Two values of one line each: side by side if they are short, else one above the other.
 * @param {string} actual
 * @param {string} expected
 * @param {number} quotes how many of their characters are quotation marks
 */
function compareLines(actual, expected, quotes) {
  const length = actual.length + expected.length;
  const areZeros = Number(actual) === 0 && Number(expected) === 0;
  if (length - quotes <= 12 && !areZeros) return `\n${actual} !== ${expected}`;
  const difference = actual.split('').findIndex((character, i) => character !== expected[i]);
  const pointer = length <= 80 && difference >= 3 ? `\n${' '.repeat(difference + 2)}^` : '';
  return `${LEGEND}\n\n+ ${actual}\n- ${expected}${pointer}`;
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 * @param {string} operator
 * @param {string | undefined} given
 */
function explainDifference(actual, expected, operator, given) {
  const [left, right] = [show(actual), show(expected)];
  const byReference =
    operator === 'strictEqual' && isReference(actual) && isReference(expected) && typeof actual === typeof expected;
  const heading =
    given || (byReference ? 'Expected "actual" to be reference-equal to "expected":' : HEADINGS[operator]);
  if (!(left + right).includes('\n') && !(isObject(actual) && isObject(expected))) {
    const quotes = 2 * [actual, expected].filter((value) => typeof value === 'string').length;
    return `${heading}\n${compareLines(left, right, quotes)}\n`;
  }
  if (left === right) {
    const shown = firstLines(left, MAX_LINES);
    return `${given || 'Values have same structure but are not reference-equal:'}\n${shown === left ? '' : '\n... Skipped lines'}\n${shown}\n`;
  }
  const { text, skipped } = require('./diff.js').printDiff(left.split('\n'), right.split('\n'), isObject(actual));
  return `${heading}\n${LEGEND}${skipped ? '\n... Skipped lines' : ''}\n\n${text}\n`;
}

/**
 * @param {unknown} actual
 * @param {string} operator
 */
function explainSameness(actual, operator) {
  let heading = 'Expected "actual" not to be strictly deep-equal to:';
  if (operator === 'notStrictEqual') {
    heading = `Expected "actual" ${isReference(actual) ? 'not to be reference-equal to "expected"' : 'to be strictly unequal to'}:`;
  }
  const text = firstLines(show(actual), 46);
  if (text.includes('\n')) return `${heading}\n\n${text}\n`;
  return `${heading}${text.length > 5 ? '\n\n' : ' '}${text}`;
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 * @param {string | undefined} operator
 * @param {string | undefined} given the program's own message
 * @returns {string}
 */
function explain(actual, expected, operator = 'undefined', given) {
  const hasDiff = Object.hasOwn(HEADINGS, operator);
  if (given !== undefined && !(hasDiff && byVersion({ 10: false, 20: true }))) return given;
  if (actual instanceof Error && expected instanceof Error && given === undefined)
    [actual, expected] = [withoutStack(actual), withoutStack(expected)];
  if (hasDiff) return explainDifference(actual, expected, operator, given);
  if (operator === 'notStrictEqual' || operator === 'notDeepStrictEqual') return explainSameness(actual, operator);

  const [whole, other] = [show(actual), show(expected)];
  if (operator === 'notDeepEqual' && whole === other)
    return shorten(`Expected "actual" not to be loosely deep-equal to:\n\n${whole}`, 1024);
  const [left, right] = [shorten(whole, 512), shorten(other, 512)];
  if (operator === 'deepEqual')
    return `Expected values to be loosely deep-equal:\n\n${left}\n\nshould loosely deep-equal\n\n${right}`;
  if (operator === 'notDeepEqual')
    return `Expected values not to be loosely deep-equal:\n\n${left}\n\nshould not loosely deep-equal\n\n${right}`;
  return `${left} ${operator} ${right}`;
}

module.exports = { explain };
