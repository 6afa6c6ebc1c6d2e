'use strict';
const { Buffer } = require('../../buffer.js');
const { callable } = require('../callable.js');
const { invalidArgType, missingArgs } = require('../errors.js');
const { Duplex } = require('../stream/duplex.js');
const { validateFunction, validateNumber, validateString } = require('../validate.js');
const { checkPort, endpoint, readTarget } = require('./address.js');
const { Connection, connection } = require('./connection.js');
const sockets = binding('sockets');
const { nextTick } = binding('scheduler');

/** @typedef {import('../stream/lifecycle.js').Done} Done */

const legacy = byVersion({ 10: true, 18: false });

/** @param {any} socket @param {'local' | 'remote'} side */
function endOf(socket, side) {
  const { handle, addresses } = socket[connection];
  if (!addresses) return undefined;
  // The peer's address is remembered, so that a 'close' listener can log it.
  if (side === 'remote' && handle) socket._peername = endpoint(addresses.remote, sockets.peerPort(handle));
  if (side === 'remote') return socket._peername;
  return handle ? endpoint(addresses.local, sockets.localPort(handle)) : undefined;
}

const Socket = callable(class Socket extends Duplex {
  connecting = false;
  /** @type {number | undefined} */
  timeout;

  /** @this {any} @param {any[]} args */
  connect(...args) {
    const [options, onConnect] = readTarget(args);
    const { path, port, host } = options;
    if (port === undefined && path == null) throw missingArgs(['options', 'port', 'path']);
    if (onConnect) this.once('connect', onConnect);
    if (this.destroyed) reopen(this);
    this.connecting = true;
    if (path) {
      validateString(path, 'options.path');
      this[connection].connectToPath(path);
      return this;
    }
    if (typeof port !== 'number' && typeof port !== 'string') throw invalidArgType('options.port', ['number', 'string'], port);
    if (options.lookup) binding('refusal').refuse('the lookup option of net.connect');
    this[connection].connectToHost(host || 'localhost', checkPort(port, 'Port'));
    return this;
  }

  /** @this {any} */
  _read() {
    if (this.connecting || !this[connection].handle) this.once('connect', () => this._read());
    else this[connection].startReading();
  }

  /** @this {any} @param {unknown} chunk @param {any} [encoding] @param {Done} [callback] */
  write(chunk, encoding, callback) {
    if (!this.writableEnded || !this.readableEnded || this.allowHalfOpen) return super.write(chunk, encoding, callback);
    const error = Object.assign(new Error('This socket has been ended by the other party'), { code: 'EPIPE' });
    const done = typeof encoding === 'function' ? encoding : callback;
    if (legacy) this.emit('error', error);
    if (typeof done === 'function') nextTick('write callback', done, error);
    if (!legacy) this.destroy(error);
    return false;
  }

  /** @this {any} @param {unknown} chunk @param {string} encoding @param {Done} done */
  _write(chunk, encoding, done) { this[connection].write([{ chunk, encoding }], done); }
  /** @this {any} @param {unknown[]} writes @param {Done} done */
  _writev(writes, done) { this[connection].write(writes, done); }
  /** @this {any} @param {Done} done */
  _final(done) { this[connection].shutdown(done); }
  /** @this {any} @param {unknown} error @param {Done} done */
  _destroy(error, done) { this[connection].close(error, done); }

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', () => this.destroy());
  }

  /** @this {any} @param {number} delay @param {() => void} [onTimeout] */
  setTimeout(delay, onTimeout) {
    if (this.destroyed) return this;
    validateNumber(delay, 'msecs', 0);
    if (onTimeout !== undefined) validateFunction(onTimeout, 'callback');
    this.timeout = delay;
    this[connection].setIdleTimeout(delay);
    if (onTimeout) this[delay ? 'once' : 'removeListener']('timeout', onTimeout);
    return this;
  }

  // Loopback delivers at once and never loses a peer, so these two have nothing to change.
  setNoDelay() { return this; }
  setKeepAlive() { return this; }
  resetAndDestroy() { return binding('refusal').refuse('socket.resetAndDestroy'); }

  /** @this {any} */
  ref() {
    this[connection].setRef(true);
    return this;
  }

  /** @this {any} */
  unref() {
    this[connection].setRef(false);
    return this;
  }

  address() { return endOf(this, 'local') ?? {}; }
  get localAddress() { return endOf(this, 'local')?.address; }
  get localFamily() { return endOf(this, 'local')?.family; }
  get localPort() { return endOf(this, 'local')?.port; }
  get remoteAddress() { return endOf(this, 'remote')?.address; }
  get remoteFamily() { return endOf(this, 'remote')?.family; }
  get remotePort() { return endOf(this, 'remote')?.port; }
  get pending() { return !connectionOf(this).handle || this.connecting; }
  get bufferSize() { return connectionOf(this).handle ? this.writableLength : undefined; }
  get bytesRead() { return connectionOf(this).bytesRead; }

  get bytesWritten() {
    const queued = this.writableBuffer.reduce((sum, { chunk, encoding }) => sum + Buffer.byteLength(chunk, encoding), 0);
    return this.connecting ? this.writableLength : connectionOf(this).bytesSent + queued;
  }

  get readyState() {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  }
}, (/** @type {any} */ self, options = {}) => {
  if (options.fd !== undefined || options.onread) binding('refusal').refuse(`the ${options.onread ? 'onread' : 'fd'} option of net.Socket`);
  self.connecting = false;
  self[connection] = new Connection(self);
  const { highWaterMark, readableHighWaterMark, writableHighWaterMark, signal } = options;
  Duplex.call(self, {
    highWaterMark, readableHighWaterMark, writableHighWaterMark, signal,
    allowHalfOpen: legacy || Boolean(options.allowHalfOpen), emitClose: false, decodeStrings: false,
  });
  self.allowHalfOpen = Boolean(options.allowHalfOpen);
  if (!legacy) return;
  self.on('end', () => {
    if (!self.allowHalfOpen) self.end();
    if (!self.writable && self.writableLength === 0) self.destroy();
  });
});

/** @param {any} socket @returns {InstanceType<typeof Connection>} */
const connectionOf = (socket) => socket[connection];

/** Makes a destroyed socket fit to connect again. @param {any} socket */
function reopen(socket) {
  socket._readableState.life.revive();
  Object.assign(socket._readableState, { reading: false, ended: false, endEmitted: false });
  Object.assign(socket._writableState, { ending: false, ended: false, finalCalled: false, prefinished: false, finished: false });
  socket[connection] = new Connection(socket);
}

/** @param {any[]} args */
function connect(...args) {
  const [options] = readTarget(args);
  const socket = new Socket(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(...args);
}

module.exports = { Socket, connect, connectionOf };
