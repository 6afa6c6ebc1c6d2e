'use strict';
// console.table.

const { inspect } = require('../inspect.js');
const { withoutColors } = require('../inspect/colors.js');

const { kindOf, previewIterator, stringWidth } = binding('values');

/** @typedef {[heading: string, cells: (string | undefined)[]]} Column */

/** @param {string} text */
const widthOf = (text) => stringWidth(withoutColors(text));

/**
 * @param {string} text
 * @param {number} width
 */
function pad(text, width) {
  const spare = width - widthOf(text);
  const before = byVersion({ 10: Math.floor(spare / 2), 20: 0 });
  return ' '.repeat(before) + text + ' '.repeat(spare - before);
}

/** @param {Column[]} columns */
function draw(columns) {
  const lines = Array.from({ length: columns[0][1].length + 1 }, (_, row) =>
    columns.map(([heading, cells]) => (row === 0 ? heading : (cells[row - 1] ?? ''))),
  );
  const widths = columns.map((_, i) => lines.reduce((widest, line) => Math.max(widest, widthOf(line[i])), 0));
  /** @param {string} corners left, middle and right */
  const rule = (corners) => corners[0] + widths.map((width) => '─'.repeat(width + 2)).join(corners[1]) + corners[2];
  const [head, ...body] = lines.map((line) => `│ ${line.map((cell, i) => pad(cell, widths[i])).join(' │ ')} │`);
  return [rule('┌┬┐'), head, rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
}

/**
 * The keys and values of a Map, the values of a Set, or the same of an iterator over one.
 * @param {any} data
 * @param {(value: unknown) => string} cell
 * @returns {Column[]}
 */
function collectionColumns(data, cell) {
  const kind = kindOf(data);
  const iterator = kind.endsWith('Iterator') ? data : data[Symbol.iterator]();
  const [items, pairs] = previewIterator(iterator);
  const cells = items.map(cell);
  /** @type {Column[]} */
  const columns =
    pairs && kind.startsWith('Map')
      ? [
          ['Key', cells.filter((_, i) => i % 2 === 0)],
          ['Values', cells.filter((_, i) => i % 2 === 1)],
        ]
      : [['Values', cells]];
  return [['(iteration index)', columns[0][1].map((_, i) => cell(i))], ...columns];
}

/**
 * @param {any} data
 * @param {string[] | undefined} wanted
 * @param {(value: unknown) => string} cell
 * @returns {Column[]}
 */
function propertyColumns(data, wanted, cell) {
  const index = Object.keys(data);
  /** @type {Record<string, string[]>} */
  const named = Object.create(null);
  /** @type {string[]} */
  const primitives = [];
  index.forEach((key, row) => {
    const item = data[key];
    const isPrimitive = kindOf(item) === 'primitive';
    if (isPrimitive && !wanted) primitives[row] = cell(item);
    for (const name of wanted ?? (isPrimitive ? [] : Object.keys(item))) {
      (named[name] ??= [])[row] = !isPrimitive && Object.hasOwn(item, name) ? cell(item[name]) : '';
    }
  });
  /** @type {Column[]} */
  const columns = [['(index)', index], ...Object.entries(named)];
  return primitives.length > 0 ? [...columns, ['Values', primitives]] : columns;
}

/**
 * @param {object} data
 * @param {string[] | undefined} wanted the properties to show
 * @param {object} options for inspect
 */
function drawTable(data, wanted, options) {
  /** @param {any} value */
  function cell(value) {
    const isWide =
      typeof value === 'object' &&
      value !== null &&
      !Array.isArray(value) &&
      !ArrayBuffer.isView(value) &&
      Object.keys(value).length > 2;
    return inspect(value, { depth: isWide ? -1 : 0, maxArrayLength: 3, breakLength: Infinity, ...options });
  }
  return draw(/^(?:Map|Set)/.test(kindOf(data)) ? collectionColumns(data, cell) : propertyColumns(data, wanted, cell));
}

module.exports = { drawTable };
