'use strict';
const { Buffer } = require('./buffer.js');
const EventEmitter = require('./events.js');
const { codedError, invalidArgType, systemError } = require('./internal/errors.js');
const { checkPort, endpoint, isLocal, readTarget, resolveHost } = require('./internal/net/address.js');
const sockets = binding('sockets');
const { nextTick } = binding('scheduler');

/** @typedef {(error: Error | null, sent?: number) => void} Sent */

const families = {
  udp4: { any: '0.0.0.0', loopback: '127.0.0.1' },
  udp6: { any: '::', loopback: '::1' },
};

/** @param {string} code @param {string} message */
const misuse = (code, message) => codedError(Error, `ERR_SOCKET_${code}`, message);

/** @param {unknown} part */
function bytesOf(part) {
  if (typeof part === 'string') return Buffer.from(part);
  if (ArrayBuffer.isView(part)) return Buffer.from(part.buffer, part.byteOffset, part.byteLength);
  throw invalidArgType('buffer', ['Buffer', 'TypedArray', 'DataView', 'string'], part);
}

class Socket extends EventEmitter {
  /** @type {SocketHandle | null} */
  #handle;
  #family;
  /** @type {'unbound' | 'binding' | 'bound'} */
  #state = 'unbound';
  #address = '';
  /** Calls that wait for the socket to be bound. @type {(() => void)[]} */
  #waiting = [];
  /** @type {{ address: string, port: number } | null} */
  #peer = null;

  /** @param {any} options @param {(...args: any[]) => void} [onMessage] */
  constructor(options, onMessage) {
    super();
    /** @type {'udp4' | 'udp6'} */
    this.type = options?.type ?? options;
    if (!Object.hasOwn(families, this.type)) {
      throw codedError(TypeError, 'ERR_SOCKET_BAD_TYPE', 'Bad socket type specified. Valid types are: udp4, udp6');
    }
    this.#family = families[this.type];
    this.#handle = sockets.createDatagram();
    if (typeof onMessage === 'function') this.on('message', onMessage);
    if (options.signal?.aborted) this.close();
    else options.signal?.addEventListener('abort', () => this.#handle && this.close(), { once: true });
  }

  #running() {
    if (!this.#handle) throw misuse('DGRAM_NOT_RUNNING', 'Not running');
    return this.#handle;
  }

  /** @param {any[]} args */
  bind(...args) {
    const handle = this.#running();
    if (this.#state !== 'unbound') throw misuse('ALREADY_BOUND', 'Socket is already bound');
    const [options, onListening] = readTarget(args);
    const port = Number(options.port) & 0xffff;
    this.#state = 'binding';
    if (onListening) this.once('listening', onListening);
    resolveHost(options.address || options.host || this.#family.any, 'bind the port', (error, address) => {
      if (!this.#handle) return;
      const code = error ? '' : isLocal(address) ? sockets.bind(handle, port, (bytes, from) => this.#received(bytes, from)) : 'EADDRNOTAVAIL';
      if (error || code) {
        this.#state = 'unbound';
        this.#waiting = [];
        if (onListening) this.removeListener('listening', onListening);
        return void this.emit('error', error ?? systemError(code, 'bind', { address, port }));
      }
      this.#state = 'bound';
      this.#address = address;
      this.emit('listening');
    });
    return this;
  }

  /** @param {ArrayBuffer} bytes @param {number} from */
  #received(bytes, from) {
    this.emit('message', Buffer.from(bytes), { ...endpoint(this.#family.loopback, from), size: bytes.byteLength });
  }

  /** @param {() => void} action */
  #whenBound(action) {
    if (this.#state === 'bound') return action();
    if (this.#state === 'unbound') this.bind(0);
    if (this.#waiting.push(action) === 1) this.once('listening', () => this.#waiting.splice(0).forEach((each) => each()));
  }

  /** @param {unknown} message @param {any[]} rest `[offset, length,] [port, [address,]] [callback]` */
  send(message, ...rest) {
    /** @type {Sent | undefined} */
    const callback = typeof rest.at(-1) === 'function' ? rest.pop() : undefined;
    let bytes = Array.isArray(message) ? Buffer.concat(message.map(bytesOf)) : bytesOf(message);
    if (typeof rest[1] === 'number') {
      const [offset, length] = rest.splice(0, 2);
      bytes = bytes.subarray(offset, offset + length);
    }
    const peer = this.#peer;
    if (peer && rest.length > 0) throw misuse('DGRAM_IS_CONNECTED', 'Already connected');
    const port = peer?.port ?? checkPort(rest[0], 'Port', 1);
    this.#running();
    if (peer) return this.#transmit(bytes, peer.address, port, callback);
    this.#whenBound(() => resolveHost(rest[1] || this.#family.loopback, 'send the datagram', (error, address) => {
      if (!error) this.#transmit(bytes, address, port, callback);
      else if (callback) nextTick('send callback', callback, error);
      else nextTick("emit 'error'", () => this.emit('error', error));
    }));
  }

  /** @param {Uint8Array} bytes @param {string} address @param {number} port @param {Sent} [callback] */
  #transmit(bytes, address, port, callback) {
    if (!this.#handle) return;
    /** @param {Errno} code */
    const report = (code) => code ? callback?.(systemError(code, 'send', { address, port })) : callback?.(null, bytes.length);
    if (isLocal(address) && byVersion({ 10: true, 18: false })) return void sockets.send(this.#handle, bytes, port, report);
    const code = isLocal(address) ? sockets.send(this.#handle, bytes, port) : 'EACCES';
    if (callback) nextTick('send callback', report, code);
  }

  /** @param {any[]} args */
  connect(...args) {
    const [options, onConnect] = readTarget(args);
    const port = checkPort(options.port, 'Port', 1);
    if (this.#peer) throw misuse('DGRAM_IS_CONNECTED', 'Already connected');
    if (onConnect) this.once('connect', onConnect);
    this.#whenBound(() => resolveHost(options.host || this.#family.loopback, 'start connecting', (error, address) => {
      if (!this.#handle) return;
      if (!error) this.#peer = { address, port };
      nextTick(error ? "emit 'error'" : "emit 'connect'", () => error ? this.emit('error', error) : this.emit('connect'));
    }));
  }

  disconnect() {
    this.remoteAddress();
    this.#peer = null;
  }

  remoteAddress() {
    this.#running();
    if (!this.#peer) throw misuse('DGRAM_NOT_CONNECTED', 'Not connected');
    return endpoint(this.#peer.address, this.#peer.port);
  }

  address() {
    const handle = this.#running();
    if (this.#state !== 'bound') throw systemError('EBADF', 'getsockname');
    return endpoint(this.#address, sockets.localPort(handle));
  }

  /** @param {() => void} [callback] */
  close(callback) {
    if (typeof callback === 'function') this.on('close', callback);
    if (this.#waiting.length > 0) {
      this.#waiting.push(() => this.close());
      return this;
    }
    sockets.close(this.#running());
    this.#handle = null;
    nextTick("emit 'close'", () => this.emit('close'));
    return this;
  }

  ref() {
    if (this.#handle) sockets.setRef(this.#handle, true);
    return this;
  }

  unref() {
    if (this.#handle) sockets.setRef(this.#handle, false);
    return this;
  }
}

for (const name of [
  'addMembership', 'dropMembership', 'addSourceSpecificMembership', 'dropSourceSpecificMembership', 'setBroadcast', 'setTTL',
  'setMulticastInterface', 'setMulticastLoopback', 'setMulticastTTL', 'getRecvBufferSize', 'setRecvBufferSize',
  'getSendBufferSize', 'setSendBufferSize', 'getSendQueueSize', 'getSendQueueCount',
]) {
  Object.assign(Socket.prototype, { [name]: () => binding('refusal').refuse(`dgram.Socket.${name}`) });
}

module.exports = {
  Socket,
  /** @param {unknown} options @param {(...args: any[]) => void} [onMessage] */
  createSocket: (options, onMessage) => new Socket(options, onMessage),
};
