'use strict';
// Decides whether an object's entries share a line.

/** @typedef {import('./printer.js').Instance} Printer */

/**
 * @typedef {object} Frame
 * @property {string} label what stands before the brackets and could stand alone, such as `[Function: f]`
 * @property {string} open such as `Map(2) {`
 * @property {string} close
 */

/**
 * @param {Printer} printer
 * @param {string[]} entries
 * @param {number} taken columns that are already spoken for
 * @param {string} label
 */
function fits(printer, entries, taken, label) {
  const { breakLength } = printer.options;
  let width = taken + entries.length;
  if (width + entries.length > breakLength || label.includes('\n')) return false;
  for (const entry of entries) width += printer.withoutColors(entry).length;
  return width <= breakLength;
}

/**
 * The style of `compact: true`, which was the default in Node 10.
 * @param {Printer} printer
 * @param {Frame} frame
 * @param {string[]} entries
 */
function joinTightly(printer, { label, open, close }, entries) {
  const head = label ? `${open} ${label}` : open;
  if (fits(printer, entries, 0, label)) return `${head} ${entries.join(', ')} ${close}`;
  const newline = `\n${' '.repeat(printer.indent + 2)}`;
  return `${head}${head.length === 1 ? ' ' : newline}${entries.join(`,${newline}`)} ${close}`;
}

/**
 * @param {Printer} printer
 * @param {Frame} frame
 * @param {string[]} entries
 * @param {boolean} mayShareLine
 */
function join(printer, frame, entries, mayShareLine) {
  if (printer.options.compact === true) return joinTightly(printer, frame, entries);
  const { label, open, close } = frame;
  const head = label ? `${label} ${open}` : open;
  if (
    mayShareLine &&
    fits(printer, entries, entries.length + printer.indent + open.length + label.length + 10, label)
  ) {
    const line = entries.join(', ');
    if (!line.includes('\n')) return `${head} ${line} ${close}`;
  }
  const newline = `\n${' '.repeat(printer.indent)}`;
  return `${head}${newline}  ${entries.join(`,${newline}  `)}${newline}${close}`;
}

module.exports = { fits, join };
