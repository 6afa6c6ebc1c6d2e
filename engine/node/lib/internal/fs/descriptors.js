'use strict';
// Plans that work on an open descriptor.

const { bytesOf, toBytes, toDescriptor, toMilliseconds, toMode } = require('./arguments.js');
const { validateInteger } = require('../validate.js');

/** @typedef {import('./drive.js').Planner} Planner */

const errors = () => require('../errors.js');

/** @param {unknown} position */
const toPosition = (position) =>
  typeof position === 'bigint' || Number.isInteger(position) ? Math.max(Number(position), -1) : -1;

/**
 * The part of a buffer that a read or a write covers, given by position or as an object.
 * @param {ArrayBufferView} buffer
 * @param {any[]} rest
 */
function toRange(buffer, rest) {
  const [first, second, third] = rest;
  const given = typeof first === 'object' && first ? first : { offset: first, length: second, position: third };
  const offset = given.offset ?? 0;
  validateInteger(offset, 'offset', 0);
  const room = buffer.byteLength - offset;
  const length = typeof given.length === 'number' ? given.length | 0 : room;
  if (length < 0) throw errors().outOfRange('length', '>= 0', length);
  if (length > room) throw errors().outOfRange('length', `<= ${room}`, length);
  return { bytes: bytesOf(buffer).subarray(offset, offset + length), position: toPosition(given.position) };
}

/** @param {any} buffers */
function toViews(buffers) {
  if (!Array.isArray(buffers) || !buffers.every((each) => ArrayBuffer.isView(each))) {
    throw errors().invalidArgType('buffers', 'ArrayBufferView[]', buffers);
  }
  return buffers.map(bytesOf);
}

/**
 * The sync forms return the count alone.
 * @param {import('./drive.js').Form} form
 * @param {Record<string, unknown>} result
 */
const counted = (form, result) => (form === 'sync' ? Object.values(result)[0] : result);

/**
 * @param {string} op
 * @returns {Planner}
 */
const plain = (op) =>
  function* (_, fd) {
    yield { op, fd: toDescriptor(fd) };
  };

/** @satisfies {Record<string, Planner>} */
const plans = {
  close: plain('close'),
  fsync: plain('fsync'),
  fdatasync: plain('fdatasync'),

  *read(form, fd, target = undefined, ...rest) {
    let buffer = target;
    if (typeof target === 'object' ? !ArrayBuffer.isView(target) : target === undefined) {
      [buffer, rest] = [target?.buffer ?? require('../../buffer.js').Buffer.alloc(16384), [target]];
    }
    toDescriptor(fd);
    if (!ArrayBuffer.isView(buffer))
      throw errors().invalidArgType('buffer', ['Buffer', 'TypedArray', 'DataView'], buffer);
    const { bytes, position } = toRange(buffer, rest);
    const data = new Uint8Array(bytes.length > 0 ? yield { op: 'read', fd, length: bytes.length, position } : 0);
    bytes.set(data);
    return counted(form, { bytesRead: data.length, buffer });
  },

  *readv(form, fd, buffers, position = undefined) {
    const views = toViews(buffers);
    const length = views.reduce((sum, view) => sum + view.length, 0);
    const data = new Uint8Array(yield { op: 'read', fd: toDescriptor(fd), length, position: toPosition(position) });
    let start = 0;
    for (const view of views) view.set(data.subarray(start, (start += view.length)));
    return counted(form, { bytesRead: data.length, buffers });
  },

  *write(form, fd, buffer, ...rest) {
    toDescriptor(fd);
    const isView = ArrayBuffer.isView(buffer);
    const { bytes, position } = isView
      ? toRange(buffer, rest)
      : { bytes: toBytes(buffer, rest[1], 'buffer'), position: toPosition(rest[0]) };
    if (form !== 'promise' || !isView || buffer.byteLength > 0) yield { op: 'write', fd, data: bytes, position };
    return counted(form, { bytesWritten: bytes.length, buffer });
  },

  *writev(form, fd, buffers, position = undefined) {
    const data = require('../../buffer.js').Buffer.concat(toViews(buffers));
    if (buffers.length > 0) yield { op: 'write', fd: toDescriptor(fd), data, position: toPosition(position) };
    return counted(form, { bytesWritten: data.length, buffers });
  },

  *fstat(_, fd, options = undefined) {
    return require('./stats.js').toStats(yield { op: 'fstat', fd: toDescriptor(fd) }, options);
  },

  *ftruncate(_, fd, length = 0) {
    validateInteger(length, 'len');
    yield { op: 'ftruncate', fd: toDescriptor(fd), length: Math.max(length, 0) };
  },

  *fchmod(_, fd, mode) {
    yield { op: 'fchmod', fd: toDescriptor(fd), mode: toMode(mode) };
  },

  *futimes(_, fd, atime, mtime) {
    yield {
      op: 'futime',
      fd: toDescriptor(fd),
      times: [toMilliseconds(atime, 'atime'), toMilliseconds(mtime, 'mtime')],
    };
  },
};

module.exports = plans;
