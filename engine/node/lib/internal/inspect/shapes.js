'use strict';
// How everything looks that is neither a plain object nor an array.

const { isNamespace, snapshotOf } = require('../namespace.js');
const { title } = require('./identity.js');
const { join } = require('./layout.js');

const { kindOf, promiseState, proxyParts } = binding('values');

/** @typedef {import('./printer.js').Instance} Printer */
/** @typedef {import('./printer.js').Shape} Shape */
/** @typedef {import('./identity.js').Identity} Identity */
/** @typedef {(printer: Printer, value: any, identity: Identity, kind: string) => Omit<Shape, 'name' | 'keys'> & Partial<Shape>} Describer */

/** @type {Describer} */
function describeClass(_printer, value, { className, tag }) {
  const words = ['class', (Object.hasOwn(value, 'name') && value.name) || '(anonymous)'];
  if (className !== 'Function' && className !== null) words.push(`[${className}]`);
  if (tag !== '' && tag !== className) words.push(`[${tag}]`);
  const parent = className === null ? '[null prototype]' : Object.getPrototypeOf(value).name;
  if (parent) words.push(`extends ${parent}`);
  return { name: 'Function', label: `[${words.join(' ')}]`, labelStyle: 'special' };
}

/** @type {Describer} */
function describeFunction(_printer, value, { className, tag }, kind) {
  const own = kind === 'Class' ? 'Function' : kind;
  const type = className === 'AsyncGeneratorFunction' ? className : own;
  const name = value.name === '' ? byVersion({ 10: '', 18: ' (anonymous)' }) : `: ${String(value.name)}`;
  let label = `[${type}${className === null ? ' (null prototype)' : ''}${name}]`;
  if (className !== type && className !== null) label += ` ${className}`;
  if (tag !== '' && tag !== className) label += ` [${tag}]`;
  return { name: 'Function', label, labelStyle: 'special' };
}

/** @type {Describer} */
function describeBoxed(printer, value, { className, tag }, kind) {
  const primitive = /** @type {any} */ (globalThis)[kind].prototype.valueOf.call(value);
  const subclass = className === kind ? '' : ` (${className ?? 'null prototype'})`;
  const text = printer.inspect(primitive, { ...printer.options, colors: false, stylize: undefined });
  const keys = printer.keysOf(value, kind === 'String');
  const label = `[${kind}${subclass}: ${text}]${tag !== '' && tag !== className ? ` [${tag}]` : ''}`;
  return { keys, label, labelStyle: kind.toLowerCase() };
}

/**
 * @param {Identity} identity
 * @param {string} kind
 * @param {string} text
 */
function labelled(identity, kind, text) {
  const name = title(identity, kind);
  return { label: name === kind ? text : `${name} ${text}`, labelStyle: kind.toLowerCase() };
}

const FLAGS = { d: 'hasIndices', g: 'global', i: 'ignoreCase', m: 'multiline', s: 'dotAll', u: 'unicode', y: 'sticky' };

/** @param {RegExp} pattern it may have lost its prototype, and with it its getters */
function patternText(pattern) {
  if (pattern instanceof RegExp) return RegExp.prototype.toString.call(pattern);
  const flags = Object.entries(FLAGS).map(([letter, key]) =>
    Reflect.get(RegExp.prototype, key, pattern) ? letter : '',
  );
  return `/${Reflect.get(RegExp.prototype, 'source', pattern)}/${flags.join('')}`;
}

/** @type {Describer} */
const describeCollection = (printer, value, identity, kind) =>
  require('./collections.js').DESCRIBERS[kind](printer, value, identity, kind);

/** @type {Record<string, Describer | undefined>} */
const DESCRIBERS = {
  Class: byVersion({ 10: describeFunction, 18: describeClass }),
  Function: describeFunction,
  AsyncFunction: describeFunction,
  GeneratorFunction: describeFunction,

  BigInt: describeBoxed,
  Boolean: describeBoxed,
  Number: describeBoxed,
  String: describeBoxed,
  Symbol: describeBoxed,

  ArrayBuffer: describeCollection,
  DataView: describeCollection,
  Map: describeCollection,
  MapIterator: describeCollection,
  Set: describeCollection,
  SetIterator: describeCollection,
  TypedArray: describeCollection,
  WeakMap: describeCollection,
  WeakSet: describeCollection,

  Arguments: () => ({ name: 'Object', prefix: '[Arguments]' }),

  Date(_printer, value, identity, kind) {
    const valid = !Number.isNaN(Date.prototype.getTime.call(value));
    return labelled(identity, kind, valid ? Date.prototype.toISOString.call(value) : 'Invalid Date');
  },

  RegExp: (_printer, value, identity, kind) => labelled(identity, kind, patternText(value)),

  Promise: (printer, value, identity) => ({
    prefix: title(identity, 'Promise'),
    items(level) {
      const [state, result] = promiseState(value);
      if (state === 'pending') return [printer.style('<pending>', 'special')];
      return [
        (state === 'rejected' ? `${printer.style('<rejected>', 'special')} ` : '') + printer.printInner(result, level),
      ];
    },
  }),
};

/**
 * @param {Printer} printer
 * @param {object} value
 * @param {ValueKind} kind
 * @param {Identity} identity
 * @returns {Shape | undefined} undefined if it looks like a plain object
 */
function describe(printer, value, kind, identity) {
  if (kind === 'Error' || value instanceof Error)
    return require('./error-shape.js').describeError(printer, value, identity);
  const shape = DESCRIBERS[kind]?.(printer, value, identity, kind);
  return shape && { name: kind, ...shape, keys: shape.keys ?? printer.keysOf(value) };
}

/**
 * A proxy's traps are never run: its target is printed in its place.
 * @param {Printer} printer
 * @param {object} proxy
 * @param {number} level
 */
function printProxy(printer, proxy, level) {
  if (isNamespace(proxy)) return printer.printTarget(snapshotOf(proxy), proxy, level);
  const parts = proxyParts(proxy);
  if (printer.options.showProxy && parts[0] !== null) {
    if (printer.isTooDeep(level)) return printer.style('Proxy [Array]', 'special');
    const entries = parts.map((part) => printer.printInner(part, level + 1));
    const { compact } = printer.options;
    const shallow = Number(compact) >= 1 && printer.lastOpened - level - 1 < Number(compact);
    return join(printer, { label: '', open: 'Proxy [', close: ']' }, entries, shallow);
  }
  let [target] = parts;
  let layers = 1;
  for (; kindOf(target) === 'Proxy'; layers++) [target] = proxyParts(/** @type {object} */ (target));
  if (target === null) return printer.style('<Revoked Proxy>', 'special');
  const marks = byVersion({ 10: 0, 26: layers });
  return (
    printer.style('Proxy(', 'special').repeat(marks) +
    printer.printTarget(target, proxy, level) +
    printer.style(')', 'special').repeat(marks)
  );
}

/**
 * @param {Printer} printer
 * @param {object} receiver
 * @param {PropertyDescriptor} descriptor
 * @param {number} level
 */
function printAccessor(printer, receiver, { get, set }, level) {
  /** @param {string} text */
  const special = (text) => printer.style(text, 'special');
  if (!get) return special('[Setter]');
  const name = set ? 'Getter/Setter' : 'Getter';
  const { getters } = printer.options;
  if (getters !== true && getters !== (set ? 'set' : 'get')) return special(`[${name}]`);
  let value;
  try {
    value = get.call(receiver);
  } catch (error) {
    return `${special(`[${name}:`)} <Inspection threw (${/** @type {Error} */ (error).message})>${special(']')}`;
  }
  const text = printer.printInner(value, level);
  return typeof value === 'object' && value !== null
    ? `${special(`[${name}]`)} ${text}`
    : `${special(`[${name}:`)} ${text}${special(']')}`;
}

/**
 * With `showHidden`, what an object inherits from its nearest classes of the program's own, methods aside.
 * @param {Printer} printer
 * @param {object} value
 * @param {number} level
 */
function inheritedEntries(printer, value, level) {
  const entries = [];
  const shadowed = new Set(['constructor', ...Reflect.ownKeys(value)]);
  let owner = Object.getPrototypeOf(value);
  printer.ancestors.push(value);
  for (let count = 0; owner !== null && count < 3; count++, owner = Object.getPrototypeOf(owner)) {
    const constructor = Object.getOwnPropertyDescriptor(owner, 'constructor')?.value;
    if (typeof constructor === 'function' && Function.prototype.toString.call(constructor).endsWith('[native code] }'))
      break;
    for (const key of Reflect.ownKeys(owner)) {
      if (!shadowed.has(key) && typeof Object.getOwnPropertyDescriptor(owner, key)?.value !== 'function') {
        const entry = printer.printProperty(owner, key, level + 1, false, value);
        entries.push(printer.options.colors ? `\x1b[2m${entry}\x1b[22m` : entry);
      }
      shadowed.add(key);
    }
  }
  printer.ancestors.pop();
  return entries;
}

module.exports = { describe, inheritedEntries, printAccessor, printProxy };
