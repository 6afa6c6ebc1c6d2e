'use strict';
const EventEmitter = require('../../events.js');
const { callable } = require('../callable.js');
const { codedError, invalidArgType, invalidArgValue, systemError } = require('../errors.js');
const { checkPort, endpoint, isLocal, readTarget, resolveHost } = require('./address.js');
const { Socket, connectionOf } = require('./socket.js');
const sockets = binding('sockets');
const { nextTick } = binding('scheduler');

const listener = Symbol('listener');

/** Joins a net.Server to its libuv handle, and counts its connections. */
class Listener {
  /** @type {SocketHandle | null} */
  handle = null;
  /** A socket path, or an address and port. @type {any} */
  address = null;
  /** What the trace calls this server's callbacks. */
  api = 'net.Server';
  connections = 0;
  referenced = true;
  /** Counts calls of listen and close, so that a lookup which one of them overtook is dropped. */
  #attempt = 0;

  /** @param {any} server */
  constructor(server) { this.server = server; }

  /** @param {string} host @param {number} port */
  bindAfterLookup(host, port) {
    const attempt = ++this.#attempt;
    resolveHost(host, 'bind the port', (error, address) => {
      if (attempt !== this.#attempt && byVersion({ 10: false, 20: true })) return;
      if (error) this.server.emit('error', error);
      else this.bind(address, port);
    });
  }

  /** @param {string} address @param {number} [port] Without one, the address is a path. */
  bind(address, port) {
    const { server } = this;
    const foreign = port !== undefined && !isLocal(address);
    const handle = foreign ? 'EADDRNOTAVAIL' : sockets.listen(this.api, port ?? address, (peer) => this.#accept(peer));
    if (typeof handle === 'string') {
      const error = systemError(handle, 'listen', { address, port: port ?? -1 });
      return nextTick("emit 'error'", () => server.emit('error', error));
    }
    this.handle = handle;
    this.address = port === undefined ? address : endpoint(address, sockets.localPort(handle));
    this.setRef(this.referenced);
    nextTick("emit 'listening'", () => this.handle && server.emit('listening'));
  }

  /** @param {SocketHandle} handle */
  #accept(handle) {
    const { server } = this;
    const bound = this.address.address;
    const address = bound === '::' ? '::ffff:127.0.0.1' : bound === '0.0.0.0' ? '127.0.0.1' : bound;
    if (this.connections >= (server.maxConnections ?? Infinity)) {
      const { family } = address ? endpoint(address, 0) : {};
      server.emit('drop', address && {
        localAddress: address, localPort: this.address.port, localFamily: family,
        remoteAddress: address, remotePort: sockets.peerPort(handle), remoteFamily: family,
      });
      return sockets.close(handle);
    }
    const socket = new Socket({ allowHalfOpen: server.allowHalfOpen, highWaterMark: server.highWaterMark });
    this.connections++;
    Object.assign(connectionOf(socket), {
      handle,
      api: this.api === 'net.Server' ? 'net.Socket' : this.api,
      addresses: address ? { local: address, remote: address } : null,
      onDestroyed: () => {
        this.connections--;
        this.#closeIfDrained();
      },
    });
    if (server.pauseOnConnect) socket.readableFlowing = false;
    else socket.read(0);
    server.emit('connection', Object.assign(socket, { server }));
  }

  close() {
    this.#attempt++;
    if (this.handle) sockets.close(this.handle);
    this.handle = null;
    this.#closeIfDrained();
  }

  #closeIfDrained() {
    if (!this.handle && this.connections === 0) nextTick("Server: emit 'close'", () => this.server.emit('close'));
  }

  /** @param {boolean} referenced */
  setRef(referenced) {
    this.referenced = referenced;
    if (this.handle) sockets.setRef(this.handle, referenced);
  }
}

/** @param {any} server @returns {Listener} */
const listenerOf = (server) => server[listener];

const Server = callable(class Server extends EventEmitter {
  /** @param {any[]} args */
  listen(...args) {
    const [options, onListening] = readTarget(args);
    const own = listenerOf(this);
    if (own.handle) throw codedError(Error, 'ERR_SERVER_ALREADY_LISTEN', 'Listen method has been called more than once without closing.');
    if (options.fd !== undefined) binding('refusal').refuse('the fd option of server.listen');
    if (onListening) this.once('listening', onListening);
    if (options.signal?.aborted) nextTick('close the server', () => this.close());
    else options.signal?.addEventListener('abort', () => this.close(), { once: true });
    if ('port' in options && !(options.port == null && options.path)) {
      const port = checkPort(options.port ?? 0, 'options.port');
      if (options.host) own.bindAfterLookup(options.host, port);
      else own.bind('::', port);
    } else if (typeof options.path === 'string') {
      own.bind(options.path);
    } else {
      throw invalidArgValue('options', options, 'must have the property "port" or "path"');
    }
    return this;
  }

  /** @param {(error?: Error) => void} [callback] */
  close(callback) {
    if (typeof callback === 'function') {
      this.once('close', this.listening ? callback : () => callback(codedError(Error, 'ERR_SERVER_NOT_RUNNING', 'Server is not running.')));
    }
    listenerOf(this).close();
    return this;
  }

  /** @param {(error: null, count: number) => void} callback */
  getConnections(callback) {
    nextTick('getConnections callback', callback, null, listenerOf(this).connections);
    return this;
  }

  address() {
    const { handle, address } = listenerOf(this);
    return typeof address === 'string' ? address : handle && { ...address };
  }

  ref() {
    listenerOf(this).setRef(true);
    return this;
  }

  unref() {
    listenerOf(this).setRef(false);
    return this;
  }

  get listening() { return listenerOf(this).handle !== null; }
}, (/** @type {any} */ self, options, onConnection) => {
  if (typeof options === 'function') [options, onConnection] = [{}, options];
  if (typeof (options ??= {}) !== 'object') throw invalidArgType('options', 'Object', options);
  EventEmitter.call(self);
  self[listener] = new Listener(self);
  self.allowHalfOpen = Boolean(options.allowHalfOpen);
  self.pauseOnConnect = Boolean(options.pauseOnConnect);
  self.highWaterMark = options.highWaterMark;
  if (typeof onConnection === 'function') self.on('connection', onConnection);
});

module.exports = { Server, listenerOf };
