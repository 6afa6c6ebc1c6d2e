'use strict';
// Buffer's readUInt16LE, writeDoubleBE and their kin, each made from what its name says.

const { codedError, outOfRange } = require('../errors.js');
const { validateInteger, validateNumber } = require('../validate.js');

/** @typedef {{ size: number, signed: boolean, big: boolean, float: boolean, little: boolean }} Layout */

/**
 * @param {string} type such as `UInt16LE`. One with no width takes its size as an argument.
 * @returns {Layout}
 */
function layoutOf(type) {
  const floatBits = { F: 32, D: 64 }[type[0]];
  return {
    size: (floatBits ?? Number(type.replace(/\D/g, ''))) / 8,
    signed: !type.includes('U'),
    big: type.startsWith('Big'),
    float: floatBits !== undefined,
    little: type.endsWith('LE'),
  };
}

/**
 * @param {Uint8Array} buffer
 * @param {number} offset
 * @param {number} size
 */
function field(buffer, offset, size) {
  validateNumber(offset, 'offset');
  const last = buffer.length - size;
  if (Math.floor(offset) !== offset) throw outOfRange('offset', 'an integer', offset);
  if (last < 0)
    throw codedError(RangeError, 'ERR_BUFFER_OUT_OF_BOUNDS', 'Attempt to access memory outside buffer bounds');
  if (offset < 0 || offset > last) throw outOfRange('offset', `>= 0 and <= ${last}`, offset);
  return new DataView(buffer.buffer, buffer.byteOffset + offset, size);
}

/**
 * @param {Layout} layout
 * @param {number} byteLength
 */
function sizeOf(layout, byteLength) {
  if (layout.size > 0) return layout.size;
  if (Number.isInteger(byteLength) && (byteLength < 1 || byteLength > 6))
    throw outOfRange('byteLength', '>= 1 and <= 6', byteLength);
  validateInteger(byteLength, 'byteLength');
  return byteLength;
}

/**
 * @param {number | bigint} value
 * @param {number} size
 * @param {Layout} layout
 */
function validateFits(value, size, { signed, big }) {
  const bits = size * 8 - Number(signed);
  const limit = 1n << BigInt(bits);
  const min = signed ? -limit : 0n;
  if (!(value < min || value > limit - 1n)) return;
  const n = big ? 'n' : '';
  const power = `2${n} ** ${bits}${n}`;
  const range = size > 4 ? `>= ${signed ? `-(${power})` : `0${n}`} and < ${power}` : `>= ${min} and <= ${limit - 1n}`;
  throw outOfRange('value', range, value);
}

/** @param {Layout} layout */
function reader(layout) {
  const { signed, big, float, little } = layout;
  return /** @this {Uint8Array} */ function (
    offset = layout.size > 0 ? 0 : undefined,
    /** @type {number} */ byteLength,
  ) {
    const size = sizeOf(layout, byteLength);
    const view = field(this, /** @type {number} */ (offset), size);
    if (float) return size === 4 ? view.getFloat32(0, little) : view.getFloat64(0, little);
    if (big) return signed ? view.getBigInt64(0, little) : view.getBigUint64(0, little);
    let value = 0;
    for (let i = 0; i < size; i++) value = value * 256 + view.getUint8(little ? size - 1 - i : i);
    return signed && value >= 256 ** size / 2 ? value - 256 ** size : value;
  };
}

/** @param {Layout} layout */
function writer(layout) {
  const { big, float, little } = layout;
  return /** @this {Uint8Array} */ function (/** @type {any} */ input, offset = 0, /** @type {number} */ byteLength) {
    const size = sizeOf(layout, byteLength);
    const value = big ? input : +input;
    if (!float) validateFits(value, size, layout);
    const view = field(this, offset, size);
    if (float) view[size === 4 ? 'setFloat32' : 'setFloat64'](0, value, little);
    else if (big) view.setBigUint64(0, value, little);
    else
      for (let i = 0; i < size; i++) view.setUint8(little ? i : size - 1 - i, Math.floor(Math.trunc(value) / 256 ** i));
    return offset + size;
  };
}

/** @type {Record<string, Function>} */
const accessors = {};

/** @param {string[]} types */
module.exports = function accessorsFor(types) {
  for (const type of types) {
    accessors[`read${type}`] ??= reader(layoutOf(type));
    accessors[`write${type}`] ??= writer(layoutOf(type));
  }
  return accessors;
};
