'use strict';
const { callable } = require('../callable.js');
const { codedError, invalidArgValue } = require('../errors.js');
const { forbiddenInValue, formatFields, pairsOf } = require('./fields.js');
const { OutgoingMessage, senderOf, checkUnsent } = require('./outgoing.js');
const reasons = require('./status-codes.js');

/** @this {any} */
function onSocketClose() {
  if (this._httpMessage) senderOf(this._httpMessage).close();
}

/** Sends a 1xx response. @param {unknown} response @param {number} status @param {[string, any][]} pairs @param {Function} [callback] */
function sendInterim(response, status, pairs, callback) {
  senderOf(response).sendRaw(`HTTP/1.1 ${status} ${reasons[status]}\r\n${formatFields(pairs)}\r\n`, 'latin1', callback);
}

const ServerResponse = callable(class ServerResponse extends OutgoingMessage {
  statusCode = 200;
  /** @type {string | undefined} */
  statusMessage;
  shouldKeepAlive = true;
  _awaitsContinue = false;

  /** @param {any} socket */
  assignSocket(socket) {
    socket._httpMessage = this;
    socket.on('close', onSocketClose);
    this.socket = socket;
    this.emit('socket', socket);
    senderOf(this).flush();
  }

  /** @param {any} socket */
  detachSocket(socket) {
    socket.removeListener('close', onSocketClose);
    socket._httpMessage = this.socket = null;
  }

  /** @param {Function} [callback] */
  writeContinue(callback) {
    this._awaitsContinue = false;
    sendInterim(this, 100, [], callback);
  }

  /** @param {Function} [callback] */
  writeProcessing(callback) { sendInterim(this, 102, [], callback); }
  writeEarlyHints() { binding('refusal').refuse('response.writeEarlyHints'); }

  _implicitHeader() { this.writeHead(this.statusCode); }

  /** @param {any} status @param {any} [reason] @param {any} [headers] */
  writeHead(status, reason, headers) {
    checkUnsent(this, 'write');
    const code = status | 0;
    if (code < 100 || code > 999) throw codedError(RangeError, 'ERR_HTTP_INVALID_STATUS_CODE', `Invalid status code: ${status}`);
    if (typeof reason === 'string') this.statusMessage = reason;
    else headers ??= reason;
    this.statusMessage ||= reasons[code] ?? 'unknown';
    this.statusCode = code;
    if (forbiddenInValue.test(this.statusMessage)) throw codedError(TypeError, 'ERR_INVALID_CHAR', 'Invalid character in statusMessage');
    if (Array.isArray(headers) && !Array.isArray(headers[0]) && headers.length % 2 !== 0) throw invalidArgValue('headers', headers);
    const out = senderOf(this);
    const pairs = pairsOf(headers);
    // Given alone, these headers go out without being stored, so getHeader does not see them.
    const merges = out.fields.size > 0;
    if (merges) pairs.forEach(([name, value]) => this.setHeader(name, value));
    if (code < 200 || code === 204 || code === 304) out.hasBody = false;
    if (this._awaitsContinue) this.shouldKeepAlive = false;
    out.fixHead(`HTTP/1.1 ${code} ${this.statusMessage}`, merges ? undefined : pairs);
    return this;
  }
}, (/** @type {any} */ self, request) => {
  OutgoingMessage.call(self);
  Object.assign(self, { req: request, sendDate: true, statusCode: 200, statusMessage: undefined, _awaitsContinue: false });
  senderOf(self).hasBody = request.method !== 'HEAD';
  if (request.httpVersion !== '1.1') self.useChunkedEncodingByDefault = self.shouldKeepAlive = false;
});

module.exports = { ServerResponse };
