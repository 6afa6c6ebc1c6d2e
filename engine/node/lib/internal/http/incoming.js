'use strict';
const { Buffer } = require('../../buffer.js');
const { callable } = require('../callable.js');
const { Readable } = require('../stream/readable.js');
const { distinctFields, joinedFields } = require('./fields.js');
const { nextTick } = binding('scheduler');

const legacy = byVersion({ 10: true, 18: false });
const savesTicks = byVersion({ 10: false, 26: true });

/** @param {string} message */
const connectionReset = (message) => Object.assign(new Error(message), { code: 'ECONNRESET' });

/** @param {{ code: string, reason: string }} failure @param {unknown} [rawPacket] */
const parseError = ({ code, reason }, rawPacket) => Object.assign(new Error(`Parse Error: ${reason}`), { code, reason, rawPacket });

/** @param {any} socket */
function resumeSocket(socket) {
  if (socket?.readable && !socket._paused) socket.resume();
}

const IncomingMessage = callable(class IncomingMessage extends Readable {
  /** @type {any} */
  socket;
  /** @type {string[]} */
  rawHeaders = [];
  /** @type {string[]} */
  rawTrailers = [];
  complete = false;
  aborted = false;
  _consuming = false;
  _dumped = false;

  get connection() { return this.socket; }
  get headersDistinct() { return distinctFields(this.rawHeaders); }
  get trailersDistinct() { return distinctFields(this.rawTrailers); }

  /** @param {number} delay @param {() => void} [onTimeout] */
  setTimeout(delay, onTimeout) {
    if (onTimeout) this.on('timeout', onTimeout);
    this.socket.setTimeout(delay);
    return this;
  }

  _read() {
    this._consuming = this._readableState.readsAhead = true;
    resumeSocket(this.socket);
  }

  /** @param {any} [error] */
  destroy(error) {
    if (!legacy) return super.destroy(error);
    this.socket?.destroy(error);
    return this;
  }

  /** @param {any} error @param {import('../stream/lifecycle.js').Done} done */
  _destroy(error, done) {
    if (!this.readableEnded || !this.complete) {
      this.aborted = true;
      this.emit('aborted');
    }
    // A lost connection is an 'error' only for a program that listens for one.
    /** @param {unknown} cause */
    const finish = (cause) => nextTick('message is destroyed', () => done(this.listenerCount('error') > 0 ? cause : null));
    if (savesTicks && !this.aborted && !error) return done();
    if (!this.aborted || !this.socket || this.socket.destroyed) return finish(error);
    const unwatch = require('../stream/finished.js').finished(this.socket.destroy(error), (/** @type {any} */ late) => {
      unwatch();
      finish(late && late.code !== 'ERR_STREAM_PREMATURE_CLOSE' ? late : error);
    });
  }

  /** Throws the body away, so that the next message can be read. */
  _dump() {
    if (this._dumped) return;
    this._dumped = true;
    this.removeAllListeners('data');
    this.resume();
    if (savesTicks && this.complete && this.readableLength === 0) this.read();
  }
}, (/** @type {any} */ self, socket) => {
  Readable.call(self, { highWaterMark: socket?.readableHighWaterMark });
  self._readableState.readsAhead = false;
  Object.assign(self, {
    socket, httpVersion: null, complete: false, aborted: false, rawHeaders: [], headers: {}, rawTrailers: [], trailers: {},
    url: '', method: null, statusCode: null, statusMessage: null, upgrade: null, _consuming: false, _dumped: false,
  });
});

/** @param {any} message @param {HttpHead} head */
function fillHead(message, head) {
  const { major, minor, fields, upgrade } = head;
  Object.assign(message, { httpVersionMajor: major, httpVersionMinor: minor, httpVersion: `${major}.${minor}`, upgrade });
  Object.assign(message, { rawHeaders: fields, headers: joinedFields(fields) });
  return Object.assign(message, head.method ? { method: head.method, url: head.url } : { statusCode: head.status, statusMessage: head.reason });
}

/** @param {any} message @param {any} socket @param {ArrayBuffer} data */
function fillBody(message, socket, data) {
  if (!message._dumped && !message.push(Buffer.from(data))) socket.pause();
}

/** @param {any} message @param {any} socket @param {string[]} trailers */
function fillEnd(message, socket, trailers) {
  Object.assign(message, { complete: true, rawTrailers: trailers, trailers: joinedFields(trailers) });
  message.push(null);
  resumeSocket(socket);
}

module.exports = { IncomingMessage, fillHead, fillBody, fillEnd, connectionReset, parseError };
