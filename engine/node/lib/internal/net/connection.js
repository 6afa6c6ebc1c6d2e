'use strict';
const { Buffer } = require('../../buffer.js');
const { codedError, systemError } = require('../errors.js');
const { isIP, isLocal, resolveHost } = require('./address.js');
const { backgroundTimer } = require('./timer.js');
const sockets = binding('sockets');
const { nextTick, setContext } = binding('scheduler');

/** @typedef {import('../stream/lifecycle.js').Done} Done */

const legacy = byVersion({ 10: true, 18: false });

/** @param {string} code @param {string} syscall */
const socketError = (code, syscall) => systemError(code, syscall, { style: 'net' });

/** Joins a net.Socket to its libuv handle. */
class Connection {
  /** @type {SocketHandle | null} */
  handle = null;
  /** Takes bytes straight from the handle, as an HTTP server does. It returns true to be called again after a drain. @type {((bytes?: any) => boolean) | null} */
  consumer = null;
  /** What the trace calls this connection's reads. */
  api = 'net.Socket';
  /** The addresses of a TCP connection, once it is made. @type {{ local: string, remote: string } | null} */
  addresses = null;
  /** @type {(() => void) | null} */
  onDestroyed = null;
  /** An HTTP request that is using the connection: reads run in its async context. @type {{ context: unknown } | null} */
  borrower = null;
  referenced = true;
  bytesRead = 0;
  bytesSent = 0;
  #reading = false;
  /** @type {any} */
  #idleTimer = null;

  /** @param {any} socket */
  constructor(socket) { this.socket = socket; }

  /** @param {string} path */
  connectToPath(path) {
    this.#connect(this.#open('pipe'), path, { address: path });
  }

  /** @param {string} host @param {number} port */
  connectToHost(host, port) {
    const { socket } = this;
    const handle = this.#open('tcp');
    resolveHost(host, 'start connecting', (error, address, family) => {
      if (!isIP(host)) socket.emit('lookup', error, address, family, host);
      if (!socket.connecting || handle !== this.handle) return;
      if (error) return nextTick('the name was not found', () => socket.destroy(error));
      if (byVersion({ 10: false, 20: true })) socket.emit('connectionAttempt', address, port, family);
      if (!isLocal(address)) return socket.destroy(systemError('EACCES', 'connect', { address, port }));
      this.#connect(handle, port, { address, port });
    });
  }

  /** @param {'tcp' | 'pipe'} kind */
  #open(kind) {
    this.#reading = false;
    this.handle ??= sockets.create(kind);
    this.setRef(this.referenced);
    return this.handle;
  }

  /** @param {SocketHandle} handle @param {number | string} where @param {{ address: string, port?: number }} target */
  #connect(handle, where, target) {
    const { socket } = this;
    sockets.connect(handle, where, (code) => {
      if (socket.destroyed || handle !== this.handle) return;
      socket.connecting = false;
      if (code) return void socket.destroy(systemError(code, 'connect', target));
      const local = target.address.includes(':') ? '::1' : '127.0.0.1';
      if (target.port) this.addresses = { local, remote: /^(0\.0\.0\.0|::)$/.test(target.address) ? local : target.address };
      this.touch();
      socket.emit('connect');
      socket.emit('ready');
      if (!socket.isPaused()) socket.read(0);
    });
  }

  startReading() {
    if (this.#reading || !this.handle) return;
    this.#reading = true;
    sockets.startReading(this.handle, this.api, (input) => this.#received(input));
  }

  stopReading() {
    if (this.#reading && this.handle) sockets.stopReading(this.handle);
    this.#reading = false;
  }

  /** @param {ArrayBuffer | Errno} [input] */
  #received(input) {
    const { socket } = this;
    if (this.borrower) setContext(this.borrower.context);
    if (input === undefined) return this.consumer?.();
    this.touch();
    if (typeof input !== 'string') {
      this.bytesRead += input.byteLength;
      if (this.consumer && socket.listenerCount('data') <= 1) return this.consumer(Buffer.from(input));
      if (!socket.push(Buffer.from(input))) this.stopReading();
    } else if (input === 'EOF') {
      socket.push(null);
      if (legacy && socket.readableLength === 0 && !socket.writable && socket.writableLength === 0) socket.destroy();
      socket.read(0);
    } else {
      socket.destroy(socketError(input, 'read'));
    }
    return false;
  }

  /** @param {{ chunk: any, encoding?: string }[]} writes @param {Done} done */
  write(writes, done) {
    const { socket } = this;
    if (socket.connecting) {
      const giveUp = () => done(codedError(Error, 'ERR_SOCKET_CLOSED_BEFORE_CONNECTION', 'Socket closed before the connection was established'));
      socket.once('connect', () => {
        socket.off('close', giveUp);
        this.write(writes, done);
      });
      if (!legacy) socket.once('close', giveUp);
      return;
    }
    if (!this.handle) return done(codedError(Error, 'ERR_SOCKET_CLOSED', 'Socket is closed'));
    const parts = writes.map(({ chunk, encoding }) => typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk);
    const bytes = parts.length === 1 ? parts[0] : Buffer.concat(parts);
    /** @param {Errno} code */
    const written = (code) => {
      if (code && !socket.destroyed) return legacy ? socket.destroy(socketError(code, 'write'), done) : done(socketError(code, 'write'));
      if (code && byVersion({ 10: false, 20: true })) return done(socketError(code, 'write'));
      this.touch();
      return done();
    };
    this.bytesSent += bytes.length;
    const outcome = sockets.write(this.handle, bytes, written);
    if (outcome === null) this.touch();
    else written(outcome);
  }

  /** @param {Done} done */
  shutdown(done) {
    const { socket } = this;
    if (socket.connecting) return void socket.once('connect', () => this.shutdown(done));
    const finish = () => {
      done();
      if (legacy && socket._readableState.ended) socket.destroy();
    };
    if (this.handle ? sockets.shutdown(this.handle, finish) : !legacy) finish();
  }

  /** @param {unknown} error @param {Done} done */
  close(error, done) {
    const { socket, handle } = this;
    socket.connecting = false;
    this.setIdleTimeout(0);
    this.handle = null;
    if (handle) sockets.close(handle, () => socket.emit('close', Boolean(error)));
    done(error);
    if (!handle) nextTick("emit 'close'", () => socket.emit('close'));
    this.onDestroyed?.();
    this.onDestroyed = null;
  }

  /** @param {boolean} referenced */
  setRef(referenced) {
    this.referenced = referenced;
    if (this.handle) sockets.setRef(this.handle, referenced);
  }

  /** @param {number} delay */
  setIdleTimeout(delay) {
    this.#idleTimer?.close();
    this.#idleTimer = delay > 0 ? backgroundTimer('socket is idle', delay, () => this.socket.emit('timeout')) : null;
  }

  /** Activity starts the idle time afresh. */
  touch() { this.#idleTimer?.refresh(); }
}

module.exports = { Connection, connection: Symbol('connection') };
