'use strict';
const { Buffer } = require('../../buffer.js');
const { callable } = require('../callable.js');
const { codedError, invalidArgType } = require('../errors.js');
const { Stream } = require('../stream/base.js');
const failures = require('../stream/failures.js');
const { validateString } = require('../validate.js');
const { formatFields, pairsOf, validateHeaderName, validateHeaderValue } = require('./fields.js');
const { Sender } = require('./sender.js');
const { nextTick } = binding('scheduler');

const sender = Symbol('sender');
/** Whether end()'s callback runs after the 'finish' listeners or before them. @type {'once' | 'prependOnceListener'} */
const listenForEnd = byVersion({ 10: 'once', 26: 'prependOnceListener' });

/** @param {any} message @returns {InstanceType<typeof Sender>} */
const senderOf = (message) => message[sender];

/** @param {any} message @param {string} verb */
function checkUnsent(message, verb) {
  if (message.headersSent) throw codedError(Error, 'ERR_HTTP_HEADERS_SENT', `Cannot ${verb} headers after they are sent to the client`);
}

/** @param {any} message @param {string} name */
function fieldOf(message, name) {
  validateString(name, 'name');
  return senderOf(message).fields.get(name.toLowerCase());
}

/** @param {any} message @param {Error} error @param {unknown} callback */
function refuseWrite(message, error, callback) {
  nextTick('write callback', () => {
    if (typeof callback === 'function' && byVersion({ 10: false, 18: true })) callback(error);
    if (!message.destroyed) message.emit('error', error);
  });
}

/** @param {any} message @param {any} chunk @param {any} encoding @param {any} callback @param {boolean} last */
function writeBody(message, chunk, encoding, callback, last) {
  if (chunk === null) throw failures.nullValue();
  if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) throw invalidArgType('chunk', ['string', 'Buffer', 'Uint8Array'], chunk);
  if (message.finished || message.destroyed) {
    refuseWrite(message, message.finished ? failures.writeAfterEnd() : failures.afterDestroy('write'), callback);
    return false;
  }
  const out = senderOf(message);
  const size = Buffer.byteLength(chunk, encoding);
  if (!message.headersSent) {
    if (last) out.knownLength = size;
    message._implicitHeader();
  }
  if (!out.hasBody) {
    if (callback) nextTick('write callback', callback);
    return true;
  }
  if (!last) out.gatherUntilTick();
  if (!message.chunkedEncoding || size === 0) return out.send(chunk, encoding, callback);
  out.send(`${size.toString(16)}\r\n`);
  out.send(chunk, encoding);
  return out.send('\r\n', 'latin1', callback);
}

const OutgoingMessage = callable(class OutgoingMessage extends Stream {
  /** @type {any} */
  socket;
  /** @type {unknown} */
  errored = null;
  finished = false;
  destroyed = false;
  chunkedEncoding = false;

  get connection() { return this.socket; }
  get headersSent() { return senderOf(this).head !== null; }
  get writableEnded() { return this.finished; }
  get writableFinished() { return this.finished && this.writableLength === 0; }
  get writableLength() { return senderOf(this).queuedBytes + (this.socket?.writableLength ?? 0); }
  get writableHighWaterMark() { return senderOf(this).highWaterMark; }
  get writableNeedDrain() { return !this.destroyed && !this.finished && senderOf(this).needDrain; }
  get writableCorked() { return senderOf(this).corks; }
  get writableObjectMode() { return false; }

  /** @param {string} name @param {unknown} value */
  setHeader(name, value) {
    checkUnsent(this, 'set');
    validateHeaderName(name);
    validateHeaderValue(name, value);
    senderOf(this).fields.set(name.toLowerCase(), [name, value]);
    return this;
  }

  /** @param {any} headers A Map or a Headers. */
  setHeaders(headers) {
    checkUnsent(this, 'set');
    if (typeof headers?.keys !== 'function' || typeof headers.get !== 'function') throw invalidArgType('headers', ['Headers', 'Map'], headers);
    for (const name of headers.keys()) this.setHeader(name, (name === 'set-cookie' && headers.getSetCookie?.()) || headers.get(name));
    return this;
  }

  /** @param {string} name @param {unknown} value */
  appendHeader(name, value) {
    checkUnsent(this, 'append');
    const field = fieldOf(this, name);
    validateHeaderValue(name, value);
    return field ? this.setHeader(field[0], [field[1], value].flat()) : this.setHeader(name, value);
  }

  /** @param {string} name */
  removeHeader(name) {
    validateString(name, 'name');
    checkUnsent(this, 'remove');
    senderOf(this).fields.delete(name.toLowerCase());
    senderOf(this).removed.add(name.toLowerCase());
  }

  /** @param {string} name */
  getHeader(name) { return fieldOf(this, name)?.[1]; }
  /** @param {string} name */
  hasHeader(name) { return fieldOf(this, name) !== undefined; }
  getHeaderNames() { return [...senderOf(this).fields.keys()]; }
  getRawHeaderNames() { return [...senderOf(this).fields.values()].map(([name]) => name); }

  getHeaders() {
    const headers = Object.create(null);
    for (const [key, [, value]] of senderOf(this).fields) headers[key] = value;
    return headers;
  }

  /** @param {unknown} trailers */
  addTrailers(trailers) { senderOf(this).trailers = formatFields(pairsOf(trailers)); }

  _implicitHeader() { throw failures.notImplemented('_implicitHeader()'); }

  flushHeaders() {
    if (!this.headersSent) this._implicitHeader();
    senderOf(this).send('');
  }

  /** @param {unknown} chunk @param {any} [encoding] @param {Function} [callback] */
  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') [encoding, callback] = [undefined, encoding];
    const room = writeBody(this, chunk, encoding, callback, false);
    if (!room) senderOf(this).needDrain = true;
    return room;
  }

  /** @param {any} [chunk] @param {any} [encoding] @param {any} [callback] */
  end(chunk, encoding, callback) {
    if (typeof chunk === 'function') [chunk, callback] = [undefined, chunk];
    else if (typeof encoding === 'function') [encoding, callback] = [undefined, encoding];
    const out = senderOf(this);
    if (this.finished) {
      if (byVersion({ 10: true, 18: false })) return this;
      if (chunk && (!this.destroyed || byVersion({ 10: true, 20: false }))) refuseWrite(this, failures.writeAfterEnd(), callback);
      if (chunk || !callback) return this;
      if (this.writableFinished) callback(failures.afterFinish('end'));
      else this.on('finish', callback);
      return this;
    }
    this.socket?.cork();
    if (chunk) {
      writeBody(this, chunk, encoding, undefined, true);
    } else if (!this.headersSent) {
      out.knownLength = 0;
      this._implicitHeader();
    }
    if (typeof callback === 'function') this[listenForEnd]('finish', callback);
    out.end(Boolean(chunk));
    return this;
  }

  cork() {
    senderOf(this).corks++;
    this.socket?.cork();
  }

  uncork() {
    if (senderOf(this).corks > 0) senderOf(this).corks--;
    this.socket?.uncork();
  }

  /** @param {number} delay @param {() => void} [onTimeout] */
  setTimeout(delay, onTimeout) {
    if (onTimeout) this.on('timeout', onTimeout);
    senderOf(this).withSocket((socket) => socket.setTimeout(delay));
    return this;
  }

  /** @param {unknown} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.errored = error;
    senderOf(this).withSocket((socket) => socket.destroy(error));
    return this;
  }

  pipe() { this.emit('error', failures.cannotPipe()); }
}, (/** @type {any} */ self) => {
  Stream.call(self);
  self[sender] = new Sender(self);
  Object.assign(self, {
    socket: null, writable: true, destroyed: false, closed: false, errored: null, finished: false,
    chunkedEncoding: false, useChunkedEncodingByDefault: true, shouldKeepAlive: true, sendDate: false,
  });
});

module.exports = { OutgoingMessage, senderOf, checkUnsent };
