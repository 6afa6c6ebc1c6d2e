'use strict';
// Questions about anything shaped like a stream: ours, an HTTP message, or a program's own emitter.
const { AbortError } = require('../errors.js');
const { lifeOf } = require('./base.js');
const { nextTick } = binding('scheduler');

/** @param {any} value */
const hasReadSide = (value) => typeof value?.pipe === 'function' && typeof value.on === 'function' &&
  (value._readableState ? !value._writableState || value._readableState.enabled : !value._writableState);

/** @param {any} value */
const hasWriteSide = (value) => typeof value?.write === 'function' && typeof value.on === 'function' &&
  (!value._readableState || value._writableState?.enabled !== false);

/** @param {any} value */
const isStream = (value) => Boolean(value && (lifeOf(value) || hasWriteSide(value) || hasReadSide(value)));

/** @param {any} value */
const isIterable = (value) => typeof value?.[Symbol.asyncIterator] === 'function' || typeof value?.[Symbol.iterator] === 'function';

/** @param {any} value */
const isClientRequest = (value) => Boolean(value?.setHeader) && typeof value.abort === 'function';

/** Whether everything was read. With `nearly`, 'end' need not have been emitted yet. @param {any} stream */
function isReadToEnd(stream, nearly = false) {
  const side = stream._readableState;
  return Boolean(side && !side.errored && (side.endEmitted || (nearly && side.ended && side.length === 0)));
}

/** Whether everything was written. With `nearly`, 'finish' need not have been emitted yet. @param {any} stream */
function isWrittenToEnd(stream, nearly = false) {
  const side = stream._writableState;
  return stream.writableFinished === true || Boolean(side && !side.errored && nearly && side.ended && side.length === 0);
}

/** @param {any} stream */
const isReadable = (stream) => typeof stream?.readable !== 'boolean' ? null :
  !stream.destroyed && hasReadSide(stream) && stream.readable && !isReadToEnd(stream);

/** @param {any} stream */
const isWritable = (stream) => typeof stream?.writable !== 'boolean' ? null :
  !stream.destroyed && hasWriteSide(stream) && stream.writable && !stream.writableEnded;

/** Destroys a stream that is being given up on, with an AbortError if it was still in use. @param {any} stream @param {unknown} error */
function giveUp(stream, error) {
  if (stream.destroyed) return;
  if (!error && (isReadable(stream) || isWritable(stream))) error = new AbortError();
  if (stream.method && stream.httpVersion) {
    // A server's request lets go of its socket, so that an answer can still be sent.
    stream.socket = null;
    stream.destroy(error);
  } else if (isClientRequest(stream)) {
    stream.abort();
  } else if (isClientRequest(stream.req)) {
    stream.req.abort();
  } else if (typeof stream.destroy === 'function') {
    stream.destroy(error);
  } else if (typeof stream.close === 'function') {
    stream.close();
  } else {
    nextTick("emit 'close'", () => {
      if (error) stream.emit('error', error);
      stream.emit('close');
    });
  }
}

module.exports = {
  hasReadSide, hasWriteSide, isStream, isIterable, isClientRequest, isReadToEnd, isWrittenToEnd, isReadable, isWritable, giveUp,
};
