'use strict';
// Making Buffers and turning them into text. Searching, filling and the numeric accessors load on first use.

const { bytesOf, knownEncoding, normalizeEncoding } = require('./internal/buffer/encodings.js');
const { lazyExports } = require('./internal/lazy.js');
const { validateArray, validateInteger, validateNumber, validateString } = require('./internal/validate.js');

const { decode, encode } = binding('bytes');
const { kindOf } = binding('values');
const errors = () => require('./internal/errors.js');

const MAX_LENGTH = byVersion({ 10: 2 ** 31 - 1, 18: 2 ** 32, 22: Number.MAX_SAFE_INTEGER });
const MAX_STRING_LENGTH = 2 ** 29 - 24;

/** What every Buffer is made by. `Buffer` shares its prototype, and can be called without `new`. */
class Bytes extends Uint8Array {}

/** @param {any[]} args */
const wrap = (...args) => /** @type {any} */ (Reflect.construct(Bytes, args));

let warnedOfConstructor = false;

/**
 * @param {any} value
 * @param {any} [encodingOrOffset]
 * @param {number} [length]
 */
function Buffer(value, encodingOrOffset, length) {
  if (!warnedOfConstructor) {
    warnedOfConstructor = true;
    process.emitWarning(
      'Buffer() is deprecated due to security and usability issues. Please use the Buffer.alloc(), ' +
        'Buffer.allocUnsafe(), or Buffer.from() methods instead.',
      'DeprecationWarning',
      'DEP0005',
    );
  }
  return typeof value === 'number' ? allocUnsafe(value) : from(value, encodingOrOffset, length);
}

/** @param {number} size */
function allocUnsafe(size) {
  validateNumber(size, 'size', 0, MAX_LENGTH);
  return wrap(Math.trunc(size));
}

/**
 * @param {ArrayBuffer} buffer
 * @param {unknown} byteOffset
 * @param {unknown} length
 */
function viewOf(buffer, byteOffset, length) {
  const start = Number(byteOffset) || 0;
  const room = buffer.byteLength - start;
  const size = length === undefined ? room : Math.max(Number(length) || 0, 0);
  if (room < 0 || size > room) {
    const message = `"${room < 0 ? 'offset' : 'length'}" is outside of buffer bounds`;
    throw errors().codedError(RangeError, 'ERR_BUFFER_OUT_OF_BOUNDS', message);
  }
  return wrap(buffer, start, size);
}

/**
 * @param {any} value
 * @param {any} [encodingOrOffset]
 * @param {number} [length]
 * @returns {any}
 */
function from(value, encodingOrOffset, length) {
  if (typeof value === 'string') {
    return wrap(encode(value, typeof encodingOrOffset === 'string' ? knownEncoding(encodingOrOffset) : 'utf8'));
  }
  if (typeof value === 'object' && value !== null) {
    if (kindOf(value) === 'ArrayBuffer') return viewOf(value, encodingOrOffset, length);
    const inner = value.valueOf?.();
    if (inner && inner !== value && /^(?:string|object)$/.test(typeof inner))
      return from(inner, encodingOrOffset, length);
    if (value.length !== undefined || ArrayBuffer.isView(value))
      return wrap(typeof (/** @type {any} */ (value).length) === 'number' ? value : 0);
    if (value.type === 'Buffer' && Array.isArray(value.data)) return wrap(value.data);
    const primitive = value[Symbol.toPrimitive]?.('string');
    if (typeof primitive === 'string') return from(primitive, encodingOrOffset);
  }
  throw errors().invalidArgType(
    'first argument',
    ['string', 'Buffer', 'ArrayBuffer', 'Array', 'Array-like Object'],
    value,
  );
}

const statics = {
  poolSize: byVersion({ 10: 8192, 26: 65536 }),
  from,
  allocUnsafe,
  allocUnsafeSlow: (/** @type {number} */ size) => allocUnsafe(size),
  of: (/** @type {number[]} */ ...bytes) => wrap(bytes),
  isBuffer: (/** @type {unknown} */ value) => value instanceof Bytes,
  isEncoding: (/** @type {unknown} */ name) =>
    typeof name === 'string' && name !== '' && normalizeEncoding(name) !== undefined,

  alloc(/** @type {number} */ size, /** @type {unknown} */ fill, /** @type {unknown} */ encoding) {
    const buffer = allocUnsafe(size);
    return fill === undefined || size === 0 ? buffer : buffer.fill(fill, 0, buffer.length, encoding);
  },

  byteLength(/** @type {any} */ value, /** @type {unknown} */ encoding) {
    if (typeof value === 'string') return encode(value, normalizeEncoding(encoding) ?? 'utf8').byteLength;
    if (ArrayBuffer.isView(value) || kindOf(value) === 'ArrayBuffer') return value.byteLength;
    throw errors().invalidArgType('string', ['string', 'Buffer', 'ArrayBuffer'], value);
  },

  concat(/** @type {Uint8Array[]} */ list, /** @type {number | undefined} */ length) {
    validateArray(list, 'list');
    if (list.length === 0) return wrap(0);
    if (length !== undefined) validateInteger(length, 'length', 0, MAX_LENGTH);
    list.forEach((part, i) => {
      if (!(part instanceof Uint8Array)) throw errors().invalidArgType(`list[${i}]`, ['Buffer', 'Uint8Array'], part);
    });
    const whole = wrap(length ?? list.reduce((sum, part) => sum + part.length, 0));
    for (let i = 0, at = 0; i < list.length && at < whole.length; at += list[i++].length) {
      whole.set(list[i].subarray(0, whole.length - at), at);
    }
    return whole;
  },

  copyBytesFrom(/** @type {Uint8Array} */ view, offset = 0, length = Number.MAX_SAFE_INTEGER) {
    if (kindOf(view) !== 'TypedArray') throw errors().invalidArgType('view', 'TypedArray', view);
    validateInteger(offset, 'offset', 0);
    validateInteger(length, 'length', 0);
    return wrap(bytesOf(view.subarray(offset, offset + length)));
  },
};

/**
 * @param {number} index negative to count from the end
 * @param {number} length
 */
function clamp(index, length) {
  const whole = Math.trunc(index) || 0;
  return whole < 0 ? Math.max(whole + length, 0) : Math.min(whole, length);
}

/** @type {Record<string | symbol, Function> & ThisType<any>} */
const methods = {
  toString(/** @type {unknown} */ encoding, start = 0, end = Infinity) {
    const part = start === 0 && end === Infinity ? this : this.subarray(Math.max(start, 0), Math.max(end, 0));
    return decode(part, knownEncoding(encoding));
  },

  subarray(start = 0, end = Infinity) {
    const first = clamp(start, this.length);
    return wrap(this.buffer, this.byteOffset + first, Math.max(clamp(end, this.length) - first, 0));
  },

  slice(/** @type {number} */ start, /** @type {number} */ end) {
    return this.subarray(start, end);
  },

  write(/** @type {string} */ text, /** @type {any[]} */ ...rest) {
    const named = rest.findIndex((argument) => typeof argument === 'string');
    const encoding = knownEncoding(rest[named]);
    const [offset = 0, length = this.length] = named < 0 ? rest : rest.slice(0, named);
    validateInteger(offset, 'offset', 0, this.length);
    validateInteger(length, 'length', 0, this.length);
    validateString(text, 'argument');
    const bytes = new Uint8Array(encode(text, encoding));
    let count = Math.min(bytes.length, length, this.length - offset);
    // A character is written whole or not at all.
    if (encoding === 'utf16le') count -= count % 2;
    while (encoding === 'utf8' && (bytes[count] & 0xc0) === 0x80) count--;
    this.set(bytes.subarray(0, count), offset);
    return count;
  },

  toJSON() {
    return { type: 'Buffer', data: Array.from(this) };
  },

  [Symbol.for('nodejs.util.inspect.custom')](/** @type {unknown} */ _depth, /** @type {object | undefined} */ options) {
    const shown = Math.min(this.length, module.exports.INSPECT_MAX_BYTES);
    const hidden = this.length - shown;
    let text = this.toString('hex', 0, shown).replace(/../g, '$& ').trim();
    if (hidden > 0) text += ` ... ${hidden} more byte${hidden > 1 ? 's' : ''}`;
    const keys = options ? binding('values').namedKeys(this) : [];
    if (keys.length > 0) {
      const extras = Object.fromEntries(keys.map((key) => [key, this[key]]));
      const listed = require('./internal/inspect.js').inspect(extras, {
        ...options,
        breakLength: Infinity,
        compact: true,
      });
      text += (this.length > 0 ? ', ' : '') + listed.slice(2, -2);
    }
    return `<${this.constructor.name} ${text}>`;
  },
};

Buffer.prototype = Object.assign(Bytes.prototype, methods, { constructor: Buffer, toLocaleString: methods.toString });
Object.assign(Buffer, statics);
Object.setPrototypeOf(Buffer, Uint8Array);
Object.defineProperty(Buffer, Symbol.species, { value: Bytes, configurable: true });

const operations = () => require('./internal/buffer/operations.js');
const wide = [
  'Int',
  'Int16',
  'Int32',
  'UInt',
  'UInt16',
  'UInt32',
  'Uint',
  'Uint16',
  'Uint32',
  'BigInt64',
  'BigUInt64',
  'BigUint64',
  'Float',
  'Double',
];
const numberTypes = ['Int8', 'UInt8', 'Uint8', ...wide.flatMap((type) => [`${type}LE`, `${type}BE`])];
lazyExports(Buffer, [[() => operations().statics, 'compare']]);
lazyExports(Buffer.prototype, [
  [() => operations().methods, 'compare copy equals fill includes indexOf lastIndexOf swap16 swap32 swap64'],
  [
    () => require('./internal/buffer/numbers.js')(numberTypes),
    numberTypes.map((type) => `read${type} write${type}`).join(' '),
  ],
]);

module.exports = {
  Buffer: /** @type {any} */ (Buffer),
  INSPECT_MAX_BYTES: 50,
  kMaxLength: MAX_LENGTH,
  kStringMaxLength: MAX_STRING_LENGTH,
  constants: { MAX_LENGTH, MAX_STRING_LENGTH },
  SlowBuffer: statics.allocUnsafeSlow,
  resolveObjectURL: () => binding('refusal').refuse('buffer.resolveObjectURL'),
};
lazyExports(module.exports, [
  [() => require('./internal/buffer/text.js'), 'atob btoa isAscii isUtf8 transcode'],
  [() => require('./internal/buffer/blob.js'), 'Blob File'],
]);
