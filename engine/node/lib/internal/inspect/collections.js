'use strict';
// How maps, sets, their iterators and binary data look.

const { title } = require('./identity.js');
const { join } = require('./layout.js');
const { plural } = require('./primitives.js');

/** @typedef {import('./printer.js').Instance} Printer */
/** @typedef {import('./shapes.js').Describer} Describer */

/**
 * Reads a built-in getter, which works even if the object has lost its prototype.
 * @param {object} prototype
 * @param {string | symbol} key
 * @param {object} value
 */
const intrinsic = (prototype, key, value) => Reflect.get(prototype, key, value);

/** @param {number} count */
const sized = (count) => byVersion({ 10: '', 18: `(${count})` });

/**
 * @param {Printer} printer
 * @param {number} count
 * @param {(index: number) => string} printItem
 */
function firstItems(printer, count, printItem) {
  const entries = [];
  for (let i = 0; i < Math.min(count, printer.maxItems); i++) entries.push(printItem(i));
  if (entries.length < count) entries.push(`... ${plural(count - entries.length, 'more item')}`);
  return entries;
}

/** @type {Describer} */
function describeKeyed(printer, value, identity, kind) {
  const { prototype } = kind === 'Map' ? Map : Set;
  const size = intrinsic(prototype, 'size', value);
  /** @param {number} level */
  function items(level) {
    /** @type {Iterator<any>} */
    const entries = Reflect.apply(prototype.entries, value, []);
    return firstItems(printer, size, () => {
      const [key, item] = entries.next().value;
      return printer.printInner(key, level) + (kind === 'Map' ? ` => ${printer.printInner(item, level)}` : '');
    });
  }
  return { prefix: title(identity, kind, sized(size)), items: size > 0 ? items : undefined };
}

/** @type {Describer} */
function describeIterator(printer, value, { tag }, kind) {
  const [remaining, pairs] = binding('values').previewIterator(value);
  const own = `${kind.slice(0, 3)} Iterator`;
  const name = pairs && byVersion({ 10: false, 18: true }) ? `${kind.slice(0, 3)} Entries` : own;
  return {
    name: own,
    prefix: tag === own || tag === '' ? `[${name}]` : `[${tag}] [${name}]`,
    items: (level) =>
      firstItems(printer, pairs ? remaining.length / 2 : remaining.length, (i) => {
        if (!pairs) return printer.printInner(remaining[i], level);
        printer.indent += 2;
        const pair = [printer.print(remaining[2 * i], level), printer.print(remaining[2 * i + 1], level)];
        const compact = Number(printer.options.compact);
        const text = join(
          printer,
          { label: '', open: '[', close: ']' },
          pair,
          compact >= 1 && printer.lastOpened - level < compact,
        );
        printer.indent -= 2;
        return text;
      }),
  };
}

/** @type {Describer} */
const describeWeak = (printer, _value, identity, kind) => ({
  prefix: title(identity, kind),
  items: () => [printer.style(byVersion({ 10: '[items unknown]', 18: '<items unknown>' }), 'special')],
});

/**
 * Getters of the prototype that are shown as if they were the object's own.
 * @param {Printer} printer
 * @param {any} value
 * @param {string[]} keys
 * @param {number} level
 */
function printMeasures(printer, value, keys, level) {
  return keys.map(
    (key) =>
      `${byVersion({ 10: key, 22: printer.style(`[${key}]`, 'string') })}: ${printer.printInner(value[key], level)}`,
  );
}

/**
 * @param {Printer} printer
 * @param {ArrayBuffer} buffer
 */
function printContents(printer, buffer) {
  const { decode, isDetached } = binding('bytes');
  if (isDetached(buffer)) return printer.style('(detached)', 'special');
  const shown = new Uint8Array(buffer).subarray(0, printer.maxItems);
  const hidden = buffer.byteLength - shown.length;
  const hex = decode(shown, 'hex').replace(/../g, '$& ').trim();
  return `${printer.style('[Uint8Contents]', 'special')}: <${hex}${hidden > 0 ? ` ... ${plural(hidden, 'more byte')}` : ''}>`;
}

/** @type {Record<string, Describer>} */
const DESCRIBERS = {
  Map: describeKeyed,
  Set: describeKeyed,
  MapIterator: describeIterator,
  SetIterator: describeIterator,
  WeakMap: describeWeak,
  WeakSet: describeWeak,

  TypedArray(printer, value, identity) {
    const prototype = Object.getPrototypeOf(Uint8Array.prototype);
    const length = intrinsic(prototype, 'length', value);
    const name = intrinsic(prototype, Symbol.toStringTag, value);
    const { showHidden } = printer.options;
    /** @param {number} level */
    function items(level) {
      const entries = firstItems(printer, length, (i) => printer.print(value[i], level));
      if (!showHidden) return entries;
      const measures = ['BYTES_PER_ELEMENT', 'length', 'byteLength', 'byteOffset'].map(
        (key) => `[${key}]: ${printer.print(value[key], level)}`,
      );
      const [size] = printMeasures(printer, value.buffer, ['byteLength'], level);
      return [...entries, ...measures, `[buffer]: ArrayBuffer { ${size} }`];
    }
    const keys = printer.keysOf(value, true);
    return {
      name,
      keys,
      prefix: title(identity, name, sized(length)),
      items: length > 0 || showHidden ? items : undefined,
      isList: true,
    };
  },

  ArrayBuffer: (printer, value, identity, kind) => ({
    prefix: title(identity, kind),
    items: (level) => [printContents(printer, value), ...printMeasures(printer, value, ['byteLength'], level)],
  }),

  DataView: (printer, value, identity, kind) => ({
    prefix: title(identity, kind),
    items: (level) => printMeasures(printer, value, ['byteLength', 'byteOffset', 'buffer'], level),
  }),
};

module.exports = { DESCRIBERS };
