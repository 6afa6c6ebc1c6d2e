'use strict';
// Timers as Node prints them. The extra fields are made only when one is printed, so that setting one stays cheap.

const hasContextFrame = byVersion({ 10: false, 22: true });

// oxlint-disable-next-line no-extraneous-class -- only its name is printed
class TimersList {
  _idleNext = null;
}

/**
 * @param {object} timer
 * @param {object} leading the fields that come before the timer's own
 * @param {Record<string, unknown>} symbols those that follow them
 */
function copyOf(timer, leading, symbols) {
  const copy = Object.assign(Object.create(Object.getPrototypeOf(timer)), leading, timer);
  const trailing = { ...symbols, triggerId: 1, ...(hasContextFrame && { kAsyncContextFrame: undefined }) };
  for (const [name, value] of Object.entries(trailing)) copy[Symbol(name)] = value;
  return copy;
}

/**
 * @param {object} timeout
 * @param {{ id: number, refed: boolean, hasPrimitive: boolean, neighbours: (object | null)[] }} known
 */
function printedTimeout(timeout, { id, refed, hasPrimitive, neighbours }) {
  const [_idlePrev = null, _idleNext = null] = neighbours.map((neighbour) => neighbour ?? new TimersList());
  return copyOf(timeout, { _idleTimeout: 0, _idlePrev, _idleNext }, { refed, kHasPrimitive: hasPrimitive, asyncId: id });
}

/** @param {object} immediate @param {number} id @param {boolean | null} refed */
const printedImmediate = (immediate, id, refed) => copyOf(immediate, { _idleNext: null, _idlePrev: null }, { refed, asyncId: id });

module.exports = { printedImmediate, printedTimeout };
