'use strict';
const { Buffer } = require('../../buffer.js');
const { callable } = require('../callable.js');
const { codedError, invalidArgType } = require('../errors.js');
const { validateNumber, validateString } = require('../validate.js');
const { Agent } = require('./agent.js');
const { Exchange } = require('./exchange.js');
const { pairsOf, validateHeaderName } = require('./fields.js');
const { connectionReset } = require('./incoming.js');
const { OutgoingMessage, senderOf, checkUnsent } = require('./outgoing.js');
const { nextTick, getContext, setContext } = binding('scheduler');

// A request that waits for another's socket keeps the async context in which it was made.
const context = Symbol('context');
const usuallyBodiless = ['GET', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE', 'CONNECT'];

/** @param {any} address A URL, or the text of one. */
function optionsFromUrl(address) {
  const url = typeof address === 'string' ? new (require('../url/url.js').URL)(address) : address;
  return {
    protocol: url.protocol,
    hostname: url.hostname.replace(/^\[|\]$/g, ''),
    port: url.port === '' ? undefined : Number(url.port),
    path: url.pathname + url.search,
    auth: url.username || url.password ? decodeURIComponent(`${url.username}:${url.password}`) : undefined,
  };
}

/** @param {any} options */
function chooseAgent({ agent, createConnection }) {
  if (agent === false) return new Agent();
  if (agent == null) return createConnection ? undefined : require('../../http.js').globalAgent;
  if (typeof agent.addRequest !== 'function') throw invalidArgType('options.agent', ['Agent-like Object', 'undefined', 'false'], agent);
  return agent;
}

/** @param {any} request @param {any} options */
function setHeaders(request, { headers, host, port, auth, setHost }) {
  for (const [name, value] of pairsOf(headers)) request[Array.isArray(headers) ? 'appendHeader' : 'setHeader'](name, value);
  if (setHost !== false && !Array.isArray(headers) && !request.hasHeader('host')) {
    request.setHeader('Host', (host.includes(':') ? `[${host}]` : host) + (Number(port) === 80 ? '' : `:${port}`));
  }
  if (auth && !request.hasHeader('authorization')) request.setHeader('Authorization', `Basic ${Buffer.from(auth).toString('base64')}`);
  if (request.hasHeader('expect')) request._implicitHeader();
}

/** The request was destroyed before it had a socket. @param {any} request @param {any} socket */
function cancel(request, socket) {
  if (byVersion({ 10: false, 24: true })) socket._httpMessage = request;
  if (request.agent && !socket.destroyed) socket.emit('free');
  else socket.destroy();
  const error = request.errored ?? (request.aborted ? null : connectionReset('socket hang up'));
  if (error) request.emit('error', error);
  senderOf(request).close();
}

const ClientRequest = callable(class ClientRequest extends OutgoingMessage {
  /** @type {any} */
  res;
  /** @type {number | undefined} */
  timeout;
  aborted = false;
  method = '';
  path = '';

  _implicitHeader() {
    checkUnsent(this, 'render');
    senderOf(this).fixHead(`${this.method} ${this.path} HTTP/1.1`);
  }

  /** @this {any} @param {any} socket */
  onSocket(socket) {
    nextTick('give the request its socket', () => {
      setContext(this[context]);
      if (this.aborted || (this.destroyed && byVersion({ 10: false, 18: true }))) return cancel(this, socket);
      new Exchange(this, socket).start();
      if (this.destroyed) socket.destroy(this.errored);
    });
  }

  abort() {
    if (!this.aborted) nextTick("emit 'abort'", () => this.emit('abort'));
    this.aborted = true;
    this.destroy();
  }

  /** @param {unknown} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.errored = error;
    this.res?._dump();
    this.socket?.destroy(error);
    return this;
  }

  /** @param {number} delay @param {() => void} [onTimeout] */
  setTimeout(delay, onTimeout) {
    if (this.res?.readableEnded) return this;
    validateNumber(delay, 'msecs', 0);
    if (onTimeout) this.once('timeout', onTimeout);
    senderOf(this).withSocket((socket) => {
      this.timeout = delay;
      if (socket.connecting) socket.once('connect', () => socket.setTimeout(delay));
      else socket.setTimeout(delay);
    });
    return this;
  }

  // As on a socket, these have nothing to change on loopback.
  setNoDelay() {}
  setSocketKeepAlive() {}
}, (/** @type {any} */ self, ...args) => {
  OutgoingMessage.call(self);
  self[context] = getContext();
  const onResponse = args.find((arg) => typeof arg === 'function');
  const fromUrl = typeof args[0] === 'string' || args[0]?.searchParams ? optionsFromUrl(args.shift()) : {};
  const options = { ...fromUrl, ...args[0] };
  const agent = chooseAgent(options);
  const protocol = options.protocol || 'http:';
  if (protocol !== 'http:') throw codedError(TypeError, 'ERR_INVALID_PROTOCOL', `Protocol "${protocol}" not supported. Expected "http:"`);
  const path = options.path || '/';
  if (/[^\x21-\xff]/.test(path)) throw codedError(TypeError, 'ERR_UNESCAPED_CHARACTERS', 'Request path contains unescaped characters');
  options.port ||= options.defaultPort || 80;
  options.host = options.hostname || options.host || 'localhost';
  validateString(options.host, 'options.host');
  validateString(options.method ||= 'GET', 'options.method');
  validateHeaderName(options.method, 'Method');
  const { host, timeout, signal, maxHeaderSize } = options;
  if (timeout !== undefined) validateNumber(timeout, 'timeout', 0);
  const method = options.method.toUpperCase();
  Object.assign(self, { agent, method, path, host, protocol, timeout, maxHeaderSize, res: null, aborted: false, reusedSocket: false });
  self.useChunkedEncodingByDefault = !usuallyBodiless.includes(method);
  self.shouldKeepAlive = Boolean(agent) && (agent.keepAlive || Number.isFinite(agent.maxSockets));
  if (signal) require('../stream/finished.js').addAbortSignal(signal, self);
  if (onResponse) self.once('response', onResponse);
  setHeaders(self, options);
  delete options.signal;
  binding('clock').spend('http.client');
  if (agent) agent.addRequest(self, options);
  else self.onSocket(options.createConnection({ ...options, path: options.socketPath }));
});

module.exports = { ClientRequest };
