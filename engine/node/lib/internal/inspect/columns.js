'use strict';
// Sets a long list of short items in columns.

const { stringWidth } = binding('values');

const SEPARATOR = ', ';
/** A character is about this many times taller than wide, and the block should look square. */
const CHARACTER_HEIGHT = 2.5;

/**
 * @param {import('./printer.js').Instance} printer
 * @param {number[]} widths
 * @param {number} entryCount
 */
function columnCount(printer, widths, entryCount) {
  const { breakLength, compact } = printer.options;
  const widest = widths.reduce((a, b) => Math.max(a, b), 0);
  const cell = widest + SEPARATOR.length;
  const total = widths.reduce((sum, width) => sum + width + SEPARATOR.length, 0);
  const evenEnough = total / cell > 5 || widest <= 6;
  if (cell * 3 + printer.indent >= breakLength || !evenEnough) return 1;
  const typicalCell = Math.max(cell - 3 - Math.sqrt(cell - total / entryCount), 1);
  const square = Math.round(Math.sqrt(CHARACTER_HEIGHT * typicalCell * widths.length) / typicalCell);
  return Math.min(square, Math.floor((breakLength - printer.indent) / cell), Number(compact) * 4, 15);
}

/**
 * Returns the rows, or `entries` itself if columns would not help.
 * @param {import('./printer.js').Instance} printer
 * @param {string[]} entries
 * @param {ArrayLike<unknown>} list
 */
function inColumns(printer, entries, list) {
  // "... 5 more items" keeps a row of its own.
  const cells = entries.length > printer.maxItems ? entries.slice(0, -1) : entries;
  const widths = cells.map((cell) => stringWidth(printer.withoutColors(cell)));
  const columns = columnCount(printer, widths, entries.length);
  if (columns <= 1) return entries;

  const columnWidths = Array.from({ length: columns }, () => 0);
  widths.forEach((width, i) => {
    columnWidths[i % columns] = Math.max(columnWidths[i % columns], width);
  });
  const alignRight = entries.every((_, i) => typeof list[i] === 'number' || typeof list[i] === 'bigint');

  const rows = [];
  for (let first = 0; first < cells.length; first += columns) {
    const row = cells.slice(first, first + columns).map((cell, column, { length }) => {
      const padding = ' '.repeat(columnWidths[column] - widths[first + column]);
      const separator = column < length - 1 ? SEPARATOR : '';
      return alignRight ? padding + cell + separator : cell + (separator && separator + padding);
    });
    rows.push(row.join(''));
  }
  return rows.concat(entries.slice(cells.length));
}

module.exports = { inColumns };
