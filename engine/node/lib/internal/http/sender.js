'use strict';
const { defaultMarks } = require('../stream/side.js');
const { formatFields } = require('./fields.js');
const { nextTick } = binding('scheduler');

/** Frames an outgoing message, and holds its bytes until it has a socket to itself. */
class Sender {
  /** Each header's name as given and its value, by lower-case name. @type {Map<string, [string, any]>} */
  fields = new Map();
  /** Headers that the program removed, and that are therefore not supplied either. @type {Set<string>} */
  removed = new Set();
  /** The start line and headers, once they are fixed. @type {string | null} */
  head = null;
  headWritten = false;
  trailers = '';
  hasBody = true;
  /** The size of the body, if all of it came with end(). @type {number | null} */
  knownLength = null;
  /** The connection closes after this message. */
  isLast = false;
  /** What a server promises in its Keep-Alive header, in milliseconds. */
  keepAliveTimeout = 0;
  needDrain = false;
  corks = 0;
  queuedBytes = 0;
  /** @type {[any, any, any][]} */
  #queue = [];

  /** @param {any} message */
  constructor(message) { this.message = message; }

  get highWaterMark() { return this.message.socket?.writableHighWaterMark ?? defaultMarks.bytes; }

  /** @param {(socket: any) => void} use */
  withSocket(use) {
    if (this.message.socket) use(this.message.socket);
    else this.message.once('socket', use);
  }

  /** @param {string} startLine @param {[string, any][]} [pairs] */
  fixHead(startLine, pairs = [...this.fields.values()]) {
    const { message } = this;
    const given = new Map(pairs.map(([name, value]) => [String(name).toLowerCase(), String(value)]));
    let head = `${startLine}\r\n${formatFields(pairs)}`;
    if (message.sendDate && !given.has('date') && !this.removed.has('date')) head += `Date: ${new Date().toUTCString()}\r\n`;
    message.chunkedEncoding = /\bchunked\b/i.test(given.get('transfer-encoding') ?? '');
    if (message.chunkedEncoding && (message.statusCode === 204 || message.statusCode === 304)) {
      message.chunkedEncoding = message.shouldKeepAlive = false;
    }
    head += this.#connectionFields(given);
    if (this.hasBody && !given.has('content-length') && !given.has('transfer-encoding')) head += this.#framingField(given);
    this.head = `${head}\r\n`;
    if (given.has('expect')) this.send('');
  }

  /** @param {Map<string, string>} given */
  #connectionFields(given) {
    const { message } = this;
    if (given.has('connection')) {
      if (/\bclose\b/i.test(given.get('connection') ?? '')) this.isLast = true;
      else message.shouldKeepAlive = true;
      return '';
    }
    if (this.removed.has('connection')) {
      this.isLast = !message.shouldKeepAlive;
      return '';
    }
    this.isLast = !message.shouldKeepAlive || !(given.has('content-length') || message.useChunkedEncodingByDefault || message.agent);
    if (this.isLast) return 'Connection: close\r\n';
    const advertises = this.keepAliveTimeout && !given.has('keep-alive') && byVersion({ 10: false, 18: true });
    return `Connection: keep-alive\r\n${advertises ? `Keep-Alive: timeout=${Math.floor(this.keepAliveTimeout / 1000)}\r\n` : ''}`;
  }

  /** @param {Map<string, string>} given */
  #framingField(given) {
    if (this.message.useChunkedEncodingByDefault) {
      if (this.knownLength !== null && !given.has('trailer') && !this.removed.has('content-length')) return `Content-Length: ${this.knownLength}\r\n`;
      this.message.chunkedEncoding = !this.removed.has('transfer-encoding');
      if (this.message.chunkedEncoding) return 'Transfer-Encoding: chunked\r\n';
    }
    this.isLast = true;
    return '';
  }

  /** Writes made in one turn leave as one packet. */
  gatherUntilTick() {
    const { socket } = this.message;
    if (!socket || socket.writableCorked) return;
    socket.cork();
    nextTick('send what was written', () => socket.uncork());
  }

  /** Sends bytes, after the head if that has not gone yet. @param {any} data @param {string} [encoding] @param {Function} [callback] */
  send(data, encoding, callback) {
    if (!this.headWritten && this.head !== null) {
      this.headWritten = true;
      const joins = typeof data === 'string' && (!encoding || encoding === 'utf8' || encoding === 'latin1');
      if (joins) data = this.head + data;
      else this.#enqueue(this.head, 'latin1');
    }
    return this.sendRaw(data, encoding, callback);
  }

  /** @param {any} data @param {string} [encoding] @param {Function} [callback] @returns {boolean} Whether there is room for more. */
  sendRaw(data, encoding, callback) {
    const { socket } = this.message;
    if (socket?.destroyed) return false;
    if (socket?._httpMessage !== this.message || !socket.writable) return this.#enqueue(data, encoding, callback);
    if (data.length === 0 && this.#queue.length === 0 && byVersion({ 10: true, 18: false })) {
      if (callback) nextTick('write callback', () => callback());
      return true;
    }
    this.#writeQueue();
    return socket.write(data, encoding, callback);
  }

  /** @param {any} data @param {string} [encoding] @param {Function} [callback] */
  #enqueue(data, encoding, callback) {
    this.#queue.push([data, encoding, callback]);
    this.queuedBytes += data.length;
    return this.queuedBytes < this.highWaterMark;
  }

  #writeQueue() {
    if (this.#queue.length === 0) return false;
    const { socket } = this.message;
    socket.cork();
    const room = this.#queue.splice(0).map((write) => socket.write(...write)).at(-1);
    socket.uncork();
    this.queuedBytes = 0;
    return room;
  }

  /** The message has been given a socket. */
  flush() {
    const { message } = this;
    if (!message.socket?.writable) return;
    const room = this.#writeQueue();
    if (message.finished) message.emit('prefinish');
    else if (room) this.drained();
  }

  drained() {
    if (!this.needDrain || this.message.finished) return;
    this.needDrain = false;
    this.message.emit('drain');
  }

  /** @param {boolean} withChunk Whether end() was given the last of the body. */
  end(withChunk) {
    const { message } = this;
    const { socket } = message;
    const finish = () => message.socket?._hadError || message.emit('finish');
    if (this.hasBody && message.chunkedEncoding) this.send(`0\r\n${this.trailers}\r\n`, 'latin1', finish);
    else if (!this.headWritten || withChunk || message.writableLength > 0) this.send('', 'latin1', finish);
    else nextTick("emit 'finish'", finish);
    while (socket?.writableCorked) socket.uncork();
    this.corks = 0;
    message.finished = true;
    if (this.#queue.length === 0 && socket?._httpMessage === message) message.emit('prefinish');
  }

  /** Emits 'close', once. */
  close() {
    const { message } = this;
    if (message.closed) return;
    message.destroyed = message.closed = true;
    message.emit('close');
  }
}

module.exports = { Sender };
