'use strict';
// One call of util.inspect. Each object is first described as a Shape, then its entries
// are printed and laid out. Plain objects and arrays are described here, the rest in shapes.js.

const { MAX_NESTING, chargeForValue } = require('../nesting.js');
const { customInspect } = require('../symbols.js');
const { identify, title } = require('./identity.js');
const { join } = require('./layout.js');
const { escape, plural, printPrimitive, quote } = require('./primitives.js');

const { kindOf, namedKeys } = binding('values');

/**
 * @typedef {object} Shape
 * @property {string} name the object's built-in name, for when it is too deep to show and has no class
 * @property {(string | symbol)[]} keys the properties to list after the items
 * @property {string} [prefix] stands before the opening bracket
 * @property {string} [label] the whole text if there are no entries, as for a function or a date
 * @property {string} [labelStyle] used when the label stands alone
 * @property {(level: number) => string[]} [items] absent if it holds nothing
 * @property {boolean} [isList] square brackets, and columns
 */

/** @typedef {Printer} Instance */

const OBJECT_WEIGHT = 6;
const IDENTIFIER = /^[a-zA-Z_][a-zA-Z_0-9]*$/;

class Printer {
  /**
   * @param {import('../inspect.js').Options} options
   * @param {(value: unknown, options?: object) => string} inspect handed on to custom inspect functions
   */
  constructor(options, inspect) {
    this.options = options;
    this.inspect = inspect;
    this.maxItems = Math.max(options.maxArrayLength ?? Infinity, 0);
    /** @type {(text: string, style: string) => string} */
    this.style = options.colors ? require('./colors.js').stylize : (options.stylize ?? ((text) => text));
    this.indent = 0;
    /** @type {object[]} */
    this.ancestors = [];
    /** @type {object[]} The objects that contain themselves. Each is numbered by its place here. */
    this.cycles = [];
    /** The level of the object opened last: it tells a parent how much nesting it holds. */
    this.lastOpened = 0;
  }

  /** @param {number} level */
  isTooDeep(level) {
    return this.options.depth !== null && level > this.options.depth;
  }

  /** @param {string} text */
  withoutColors(text) {
    return this.options.colors ? require('./colors.js').withoutColors(text) : text;
  }

  /** @param {string} text */
  indentLines(text) {
    return text.replaceAll('\n', `\n${' '.repeat(this.indent)}`);
  }

  /**
   * @param {any} value
   * @param {number} level
   * @returns {string}
   */
  print(value, level) {
    chargeForValue();
    if (value === null || (typeof value !== 'object' && typeof value !== 'function'))
      return printPrimitive(this, value);
    return kindOf(value) === 'Proxy'
      ? require('./shapes.js').printProxy(this, value, level)
      : this.printTarget(value, value, level);
  }

  /**
   * Prints a value that stands inside another.
   * @param {unknown} value
   * @param {number} level
   */
  printInner(value, level, step = 2) {
    this.indent += step;
    const text = this.print(value, level);
    this.indent -= step;
    return text;
  }

  /**
   * @param {any} value
   * @param {object} receiver the proxy in front of the value, or the value itself
   * @param {number} level
   * @returns {string}
   */
  printTarget(value, receiver, level) {
    const custom = this.options.customInspect && value[customInspect];
    if (typeof custom === 'function' && custom !== this.inspect && value.constructor?.prototype !== value) {
      const { depth } = this.options;
      const result = custom.call(
        receiver,
        depth === null ? null : depth - level,
        { stylize: this.style, ...this.options },
        this.inspect,
      );
      if (typeof result === 'string') return this.indentLines(result);
      if (result !== receiver) return this.print(result, level);
    }
    if (!this.ancestors.includes(value)) return this.printObject(value, level);
    if (!this.cycles.includes(value)) this.cycles.push(value);
    return this.style(byVersion({ 10: '[Circular]', 18: `[Circular *${this.cycles.indexOf(value) + 1}]` }), 'special');
  }

  /**
   * @param {object} value
   * @param {number} level
   */
  printObject(value, level) {
    chargeForValue(OBJECT_WEIGHT);
    const identity = identify(this, value, level);
    const shape = this.describe(value, identity);
    const { keys, label = '', prefix, items, isList } = shape;
    const open = (prefix ? `${prefix} ` : '') + (isList ? '[' : '{');
    const close = isList ? ']' : '}';
    const inherited =
      this.options.showHidden && !this.isTooDeep(level)
        ? require('./shapes.js').inheritedEntries(this, value, level)
        : [];
    const styledLabel = shape.labelStyle ? this.style(label, shape.labelStyle) : label;
    if (!items && keys.length + inherited.length === 0) return styledLabel || open + close;
    if (this.isTooDeep(level)) {
      if (shape.name === 'RegExp') return styledLabel;
      const name = title(identity, shape.name);
      return this.style(identity.className === null ? name : `[${name}]`, 'special');
    }
    if (level >= MAX_NESTING) {
      return this.style(
        `[${title(identity, shape.name)}: Inspection interrupted prematurely. Maximum call stack size exceeded.]`,
        'special',
      );
    }

    this.ancestors.push(value);
    this.lastOpened = level;
    const contents = items ? items(level + 1) : [];
    const properties = [];
    for (const key of keys) properties.push(this.printProperty(value, key, level + 1, isList));
    properties.push(...inherited);
    this.ancestors.pop();

    const { sorted, compact } = this.options;
    const order = typeof sorted === 'function' ? sorted : undefined;
    const entries = contents.concat(sorted && isList ? properties.sort(order) : properties);
    if (sorted && !isList) entries.sort(order);

    const frame = { label, open, close };
    if (this.cycles.includes(value) && byVersion({ 10: false, 18: true })) {
      const mark = this.style(`<ref *${this.cycles.indexOf(value) + 1}>`, 'special');
      if (compact === true) frame.open = `${mark} ${open}`;
      else frame.label = frame.label ? `${mark} ${frame.label}` : mark;
    }
    const combines = typeof compact === 'number' && compact >= 1;
    const rows =
      combines && isList && entries.length > 6
        ? require('./columns.js').inColumns(this, entries, /** @type {[]} */ (value))
        : entries;
    return join(this, frame, rows, combines && rows.length === entries.length && this.lastOpened - level < compact);
  }

  /**
   * @param {any} value
   * @param {import('./identity.js').Identity} identity
   * @returns {Shape}
   */
  describe(value, identity) {
    const kind = kindOf(value);
    const { className, tag } = identity;
    if (kind === 'Array' && (className === null || Symbol.iterator in value)) {
      const isPlain = className === 'Array' && tag === '';
      return {
        name: 'Array',
        keys: this.keysOf(value, true),
        prefix: isPlain ? '' : title(identity, 'Array', byVersion({ 10: '', 18: `(${value.length})` })),
        items: value.length > 0 ? (inner) => this.printElements(value, inner) : undefined,
        isList: true,
      };
    }
    const name = className === null && tag === 'Module' ? tag : 'Object';
    const special =
      (kind !== 'Object' || value instanceof Error) && require('./shapes.js').describe(this, value, kind, identity);
    return (
      special || {
        name: 'Object',
        keys: this.keysOf(value),
        prefix: className === 'Object' && tag === '' ? '' : title(identity, name),
      }
    );
  }

  /**
   * @param {object} value
   * @returns {(string | symbol)[]}
   */
  keysOf(value, skipsIndices = false) {
    const all = skipsIndices ? [...namedKeys(value), ...Object.getOwnPropertySymbols(value)] : Reflect.ownKeys(value);
    return this.options.showHidden ? all : all.filter((key) => Object.prototype.propertyIsEnumerable.call(value, key));
  }

  /**
   * @param {unknown[]} array
   * @param {number} level
   */
  printElements(array, level) {
    const entries = [];
    /** @type {number[] | undefined} Listed at the first hole, so that a huge sparse array is not walked. */
    let present;
    let index = 0;
    while (index < array.length && entries.length < this.maxItems) {
      const descriptor = Object.getOwnPropertyDescriptor(array, index);
      if (descriptor) {
        entries.push(this.printSlot(array, descriptor, level, 2));
        index++;
      } else {
        present ??= Object.keys(array).map(Number);
        const next = present.find((one) => one > index) ?? array.length;
        entries.push(this.style(`<${plural(next - index, 'empty item')}>`, 'undefined'));
        index = next;
      }
    }
    if (index < array.length) entries.push(`... ${plural(array.length - index, 'more item')}`);
    return entries;
  }

  /**
   * @param {object} receiver
   * @param {PropertyDescriptor} descriptor
   * @param {number} level
   * @param {number} step
   */
  printSlot(receiver, descriptor, level, step) {
    if (descriptor.get || descriptor.set)
      return require('./shapes.js').printAccessor(this, receiver, descriptor, level);
    return this.printInner(descriptor.value, level, step);
  }

  /**
   * @param {any} owner
   * @param {string | symbol} key
   * @param {number} level
   */
  printProperty(owner, key, level, inList = false, receiver = owner) {
    const descriptor = Object.getOwnPropertyDescriptor(owner, key) ?? { value: owner[key], enumerable: true };
    const hangs = this.options.compact === true && !inList;
    const text = this.printSlot(receiver, descriptor, level, hangs ? 3 : 2);
    const ownLine = hangs && binding('values').stringWidth(this.withoutColors(text)) > this.options.breakLength;
    return `${this.printKey(key, descriptor.enumerable)}:${ownLine ? `\n${' '.repeat(this.indent + 3)}` : ' '}${text}`;
  }

  /**
   * @param {string | symbol} key
   * @param {boolean | undefined} enumerable
   */
  printKey(key, enumerable) {
    if (typeof key === 'symbol') {
      const name = this.style(escape(key.toString()), 'symbol');
      return enumerable && byVersion({ 10: false, 24: true }) ? name : `[${name}]`;
    }
    if (key === '__proto__') return "['__proto__']";
    if (!enumerable && byVersion({ 10: true, 24: false })) return `[${escape(key)}]`;
    const name = IDENTIFIER.test(key) ? this.style(key, 'name') : this.style(quote(key), 'string');
    return enumerable ? name : `[${name}]`;
  }
}

module.exports = { Printer };
