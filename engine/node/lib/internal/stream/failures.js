'use strict';
const { codedError } = require('../errors.js');

/** @param {string} code @param {string} message */
const failure = (code, message) => codedError(Error, code, message);

module.exports = {
  calledTwice: () => failure('ERR_MULTIPLE_CALLBACK', 'Callback called multiple times'),
  prematureClose: () => failure('ERR_STREAM_PREMATURE_CLOSE', 'Premature close'),
  pushAfterEnd: () => failure('ERR_STREAM_PUSH_AFTER_EOF', 'stream.push() after EOF'),
  unshiftAfterEnd: () => failure('ERR_STREAM_UNSHIFT_AFTER_END_EVENT', 'stream.unshift() after end event'),
  writeAfterEnd: () => failure('ERR_STREAM_WRITE_AFTER_END', 'write after end'),
  cannotPipe: () => failure('ERR_STREAM_CANNOT_PIPE', 'Cannot pipe, not readable'),
  pipeToClosed: () => failure('ERR_STREAM_UNABLE_TO_PIPE', 'Cannot pipe to a closed or destroyed stream'),
  nullValue: () => codedError(TypeError, 'ERR_STREAM_NULL_VALUES', 'May not write null values to stream'),
  /** @param {unknown} encoding */
  unknownEncoding: (encoding) => codedError(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${encoding}`),
  /** @param {string} method */
  afterDestroy: (method) => failure('ERR_STREAM_DESTROYED', `Cannot call ${method} after a stream was destroyed`),
  /** @param {string} method */
  afterFinish: (method) => failure('ERR_STREAM_ALREADY_FINISHED', `Cannot call ${method} after a stream was finished`),
  /** @param {string} method */
  notImplemented: (method) => failure('ERR_METHOD_NOT_IMPLEMENTED', `The ${method} method is not implemented`),
  /** @param {string} expected @param {string} stage @param {unknown} value */
  badReturn(expected, stage, value) {
    const got = value == null ? String(value) : typeof value === 'object' ? `an instance of ${value.constructor?.name}` : `type ${typeof value}`;
    const message = `Expected ${expected} to be returned from the "${stage}" function but got ${got}.`;
    return codedError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
  },
  /** Joins an error met while cleaning up with the one that started it. @param {any} later @param {any} first */
  combine(later, first) {
    if (!later || !first || later === first) return later || first;
    if (!Array.isArray(first.errors)) return Object.assign(new AggregateError([first, later], first.message), { code: first.code });
    first.errors.push(later);
    return first;
  },
};
