'use strict';
// The structured clone algorithm, in two halves so that a message can cross between threads.
// What lies between them is only primitives, arrays and ArrayBuffers: goja can export it from
// one runtime and import it into another.

const { chargeForValue, checkNesting } = require('./nesting.js');

const { kindOf } = binding('values');

/**
 * A primitive stands for itself. An object is `[kind, ...parts]`, and `['seen', n]` is the nth object met.
 * @typedef {any} Data
 */

/**
 * @typedef {object} Hooks how a caller carries objects of its own, such as ports and shared memory
 * @property {(value: object) => boolean} [canTransfer] whether such an object may be in the transfer list
 * @property {(value: object, transferred: boolean) => unknown} [pack] a token for it, or undefined if it is not the caller's
 * @property {(token: any) => object} [unpack]
 */

const UNSUPPORTED_TAGS = ['URL', 'URLSearchParams'];
const ERROR_NAMES = /^(?:Eval|Range|Reference|Syntax|Type|URI)Error$/;
/** V8 copies about this much in a millisecond, there and back. */
const VALUES_PER_MS = 4000;
const BYTES_PER_MS = 1_000_000;

/** @param {string} message */
const cloneError = (message) => new (require('./dom-exception.js').DOMException)(message, 'DataCloneError');

/** @param {any} value */
function uncloneable(value) {
  const isObject = typeof value === 'object';
  const name =
    isObject && kindOf(value) !== 'Proxy' ? (value[Symbol.toStringTag] ?? value.constructor?.name) : 'Object';
  return cloneError(`${isObject ? `#<${name}>` : String(value)} could not be cloned.`);
}

/**
 * @param {any[]} transferList
 * @param {Hooks} hooks
 */
function validateTransfers(transferList, hooks) {
  transferList.forEach((item, i) => {
    const isBuffer = item instanceof ArrayBuffer && item[Symbol.toStringTag] === 'ArrayBuffer';
    if (!isBuffer && !hooks.canTransfer?.(item)) throw cloneError('Found invalid value in transferList.');
    if (transferList.indexOf(item) < i) throw cloneError(`Transfer list contains duplicate ${item.constructor.name}`);
    if (isBuffer && binding('bytes').isDetached(item)) throw cloneError('Cannot transfer object of unsupported type.');
  });
}

/**
 * @param {unknown} root
 * @param {object[]} [transferList] its ArrayBuffers are detached, once all has gone well
 * @param {Hooks} [hooks]
 * @returns {Data}
 */
function serialize(root, transferList = [], hooks = {}) {
  validateTransfers(transferList, hooks);
  /** @type {Map<object, number>} */
  const seen = new Map();
  /** @type {Map<object, Data[]>} */
  const moving = new Map(
    transferList.filter((item) => !hooks.canTransfer?.(item)).map((buffer) => [buffer, ['ArrayBuffer']]),
  );
  let ms = 0;
  let depth = 0;

  /** @param {unknown[]} items */
  function writeAll(items) {
    checkNesting(++depth);
    for (let i = 0; i < items.length; i++) items[i] = write(items[i]);
    depth--;
    return items;
  }

  /** @param {any} value */
  const properties = (value, keys = Object.keys(value)) => writeAll(keys.flatMap((key) => [key, value[key]]));

  /**
   * @param {any} value
   * @returns {Data}
   */
  function write(value) {
    chargeForValue();
    ms += 1 / VALUES_PER_MS + (typeof value === 'string' ? value.length / BYTES_PER_MS : 0);
    if (typeof value === 'symbol' || typeof value === 'function') throw uncloneable(value);
    if (typeof value !== 'object' || value === null) return value;
    if (seen.has(value)) return ['seen', seen.get(value)];
    seen.set(value, seen.size);
    const token = hooks.pack?.(value, transferList.includes(value));
    return token === undefined ? writeObject(value, kindOf(value)) : ['host', token];
  }

  /**
   * @param {any} value
   * @param {ValueKind} kind
   * @returns {Data[]}
   */
  function writeObject(value, kind) {
    switch (kind) {
      case 'Object':
        if (UNSUPPORTED_TAGS.includes(value[Symbol.toStringTag]))
          throw cloneError('Cannot clone object of unsupported type.');
        return [kind, properties(value)];
      case 'Array':
        return [kind, properties(value), value.length];
      case 'Map':
        return [kind, writeAll([...value].flat())];
      case 'Set':
        return [kind, writeAll([...value])];
      case 'RegExp':
        return [kind, value.source, value.flags];
      case 'Date':
        return [kind, value.getTime()];
      case 'BigInt':
      case 'Boolean':
      case 'Number':
      case 'String':
        return ['boxed', value.valueOf()];
      case 'Error': {
        if (value[Symbol.toStringTag] === 'DOMException')
          return ['DOMException', value.message, value.name, value.stack];
        const own = ['stack', 'message', 'cause'].filter((key) => Object.hasOwn(value, key));
        return [kind, properties(value, own), ERROR_NAMES.test(value.name) ? value.name : 'Error'];
      }
      case 'ArrayBuffer':
        if (binding('bytes').isDetached(value)) throw cloneError('An ArrayBuffer is detached and could not be cloned.');
        if (!moving.has(value)) ms += value.byteLength / BYTES_PER_MS;
        return moving.get(value) ?? [kind, value.slice(0)];
      case 'TypedArray':
      case 'DataView':
        return [
          'view',
          value[Symbol.toStringTag],
          write(value.buffer),
          value.byteOffset,
          value.length ?? value.byteLength,
        ];
      default:
        throw uncloneable(value);
    }
  }

  const data = write(root);
  for (const [buffer, record] of moving) record.push(binding('bytes').transfer(/** @type {ArrayBuffer} */ (buffer)));
  binding('clock').compute('structuredClone', ms);
  return data;
}

/**
 * @param {Data} root
 * @param {Hooks} [hooks]
 * @returns {any}
 */
function deserialize(root, hooks = {}) {
  /** @type {unknown[]} */
  const seen = [];

  /**
   * @param {Data} data
   * @returns {any}
   */
  function read(data) {
    if (typeof data !== 'object' || data === null) return data;
    const [kind, parts] = data;
    if (kind === 'seen') return seen[parts];
    // The place is taken first, because a view's buffer was met after the view.
    const place = seen.push(undefined) - 1;
    const value = (seen[place] = create(data));
    if (kind === 'Set') for (const item of parts) value.add(read(item));
    if (kind === 'Map') for (let i = 0; i < parts.length; i += 2) value.set(read(parts[i]), read(parts[i + 1]));
    if (kind === 'Object' || kind === 'Array' || kind === 'Error') {
      for (let i = 0; i < parts.length; i += 2) {
        Object.defineProperty(value, parts[i], {
          value: read(parts[i + 1]),
          writable: true,
          enumerable: kind !== 'Error',
          configurable: true,
        });
      }
    }
    return value;
  }

  /** @param {Data} data */
  function create([kind, first, second, third, fourth]) {
    const builtIns = /** @type {any} */ (globalThis);
    switch (kind) {
      case 'host':
        return hooks.unpack?.(first);
      case 'boxed':
        return Object(first);
      case 'view':
        return new builtIns[first](read(second), third, fourth);
      case 'ArrayBuffer':
        return first;
      case 'Array':
        return Object.assign([], { length: second });
      case 'Date':
        return new Date(first);
      case 'RegExp':
        return new RegExp(first, second);
      case 'Error':
        return new builtIns[second]();
      case 'DOMException':
        return Object.assign(new (require('./dom-exception.js').DOMException)(first, second), { stack: third });
      default:
        return new builtIns[kind]();
    }
  }

  return read(root);
}

/** @type {Hooks} What `structuredClone` uses. Messaging fills it in when it loads, since only then can a port exist. */
const localHooks = {};

/**
 * @param {unknown} value
 * @param {{ transfer?: Iterable<object> } | null} [options]
 */
function structuredClone(value, options = undefined) {
  if (arguments.length === 0) throw require('./errors.js').missingArgs('value');
  if (options !== undefined && options !== null) require('./validate.js').validateObject(options, 'options');
  return deserialize(serialize(value, [...(options?.transfer ?? [])], localHooks), localHooks);
}

module.exports = { cloneError, deserialize, localHooks, serialize, structuredClone };
