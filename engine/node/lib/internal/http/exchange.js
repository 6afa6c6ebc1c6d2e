'use strict';
const { Buffer } = require('../../buffer.js');
const { connectionOf } = require('../net/socket.js');
const { Subscriptions } = require('../stream/subscriptions.js');
const { IncomingMessage, fillHead, fillBody, fillEnd, connectionReset, parseError } = require('./incoming.js');
const { senderOf } = require('./outgoing.js');
const { nextTick, getContext } = binding('scheduler');

const legacy = byVersion({ 10: true, 18: false });

/** A client's use of a connection, for one request and its response. */
class Exchange {
  /** These go once the response is whole. */
  #reading = new Subscriptions();
  /** These go when the connection is given back. */
  #watching = new Subscriptions();
  /** The message being parsed, which may be an interim one. @type {any} */
  #message = null;

  /** @param {any} request @param {any} socket */
  constructor(request, socket) {
    this.request = request;
    this.socket = socket;
    this.parser = binding('http').createParser('responses', request.maxHeaderSize);
  }

  start() {
    const { request, socket } = this;
    request.socket = socket;
    socket._httpMessage = request;
    if (connectionOf(socket)) Object.assign(connectionOf(socket), { api: 'http.request', borrower: { context: getContext() } });
    this.#watching.add(socket, 'error', (error) => {
      this.#fail(error);
      this.#finishParsing();
    });
    this.#reading.add(socket, 'data', (bytes) => this.#parse(bytes));
    this.#reading.add(socket, 'end', () => {
      this.#hangUp();
      this.#finishParsing();
      socket.destroy();
    });
    this.#watching.add(socket, 'close', () => this.#closed());
    this.#watching.add(socket, 'drain', () => senderOf(request).drained());
    this.#watching.add(socket, 'timeout', () => {
      request.emit('timeout');
      request.res?.emit('timeout');
    });
    if (legacy) senderOf(request).flush();
    request.emit('socket', socket);
    if (!legacy) senderOf(request).flush();
  }

  /** @param {unknown} error */
  #fail(error) {
    this.socket._hadError = true;
    this.request.emit('error', error);
  }

  #hangUp() {
    if (!this.request.res && !this.socket._hadError) this.#fail(connectionReset('socket hang up'));
  }

  #finishParsing() {
    this.#reading.clear();
    if (this.parser.finish()?.kind === 'end') fillEnd(this.#message, this.socket, []);
  }

  /** @param {Uint8Array} bytes */
  #parse(bytes) {
    const { socket, parser } = this;
    parser.feed(bytes);
    for (let event; (event = parser.next());) {
      if (event.kind === 'head') {
        if (!this.#begin(event)) return;
      } else if (event.kind === 'body') {
        fillBody(this.#message, socket, event.data);
      } else if (event.kind === 'error') {
        this.#reading.clear();
        socket.destroy();
        return this.#fail(parseError(event, bytes));
      } else {
        fillEnd(this.#message, socket, event.fields);
        if (this.#message === this.request.res) return this.#reading.clear();
      }
    }
  }

  /** @param {HttpHead} head @returns {boolean} Whether the connection still speaks HTTP. */
  #begin(head) {
    const { request, socket } = this;
    const response = this.#message = fillHead(new IncomingMessage(socket), head);
    if (head.upgrade || request.method === 'CONNECT') return this.#handOver(response);
    if (head.status < 200) {
      if (head.status === 100) request.emit('continue');
      const { statusCode, statusMessage, httpVersion, httpVersionMajor, httpVersionMinor, headers, rawHeaders } = response;
      request.emit('information', { statusCode, statusMessage, httpVersion, httpVersionMajor, httpVersionMinor, headers, rawHeaders });
      return true;
    }
    binding('clock').spend('http.response');
    request.res = response;
    response.req = request;
    request.shouldKeepAlive &&= head.keepAlive;
    if (request.method === 'HEAD') this.parser.skipBody();
    response.on('end', () => {
      if (!request.shouldKeepAlive) return socket.writable && socket.destroySoon();
      return request.writableFinished && !response.aborted && this.#giveBack();
    });
    request.on('finish', () => request.shouldKeepAlive && response.readableEnded && !request.destroyed && this.#giveBack());
    if (request.aborted || !request.emit('response', response)) response._dump();
    return true;
  }

  /** @param {any} response */
  #handOver(response) {
    const { request, socket } = this;
    const event = request.method === 'CONNECT' ? 'connect' : 'upgrade';
    request.res = Object.assign(response, { upgrade: true });
    fillEnd(response, socket, []);
    this.#reading.clear();
    if (request.listenerCount(event) === 0) {
      socket.destroy();
      return false;
    }
    this.#watching.clear();
    socket.emit('agentRemove');
    socket._httpMessage = socket.readableFlowing = null;
    request.emit(event, response, socket, Buffer.from(this.parser.rest()));
    senderOf(request).close();
    return false;
  }

  #giveBack() {
    const { request, socket } = this;
    if (request.timeout !== undefined || request.agent?.options.timeout) socket.setTimeout(0);
    this.#watching.clear();
    nextTick('give the socket back to the agent', () => {
      if (!legacy) senderOf(request).close();
      socket.emit('free');
    });
    request.destroyed = true;
    if (!legacy) request.res.socket = null;
  }

  #closed() {
    const { request } = this;
    const response = request.res;
    request.destroyed = true;
    this.#hangUp();
    if (response && !response.complete) {
      if (legacy) Object.assign(response, { aborted: true }).emit('aborted');
      else response.destroy(connectionReset('aborted'));
    }
    senderOf(request).close();
    if (legacy && response?.readable) response.on('end', () => response.emit('close'));
    else if (legacy) response?.emit('close');
    if (response?.readable && (legacy || !response.aborted)) response.push(null);
  }
}

module.exports = { Exchange };
