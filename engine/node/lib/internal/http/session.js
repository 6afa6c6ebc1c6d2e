'use strict';
const { Buffer } = require('../../buffer.js');
const { connectionOf } = require('../net/socket.js');
const { Subscriptions } = require('../stream/subscriptions.js');
const { fillHead, fillBody, fillEnd, connectionReset, parseError } = require('./incoming.js');
const { senderOf } = require('./outgoing.js');
const reasons = require('./status-codes.js');
const { nextTick } = binding('scheduler');
const clock = binding('clock');

const legacy = byVersion({ 10: true, 18: false });

/** @type {Record<string, number>} */
const statusForError = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 };

/** A server's side of one connection: requests come in, and their responses go out in the same order. */
class Session {
  #listeners = new Subscriptions();
  /** The request being parsed. @type {any} */
  #request = null;
  /** Requests whose responses have not finished. @type {any[]} */
  #unanswered = [];
  /** Responses that wait for the one before them. @type {any[]} */
  #waiting = [];
  #idleTimeoutSet = false;
  #failed = false;
  /** @type {unknown} */
  #packet;
  /** When the request that is still arriving began, or null between requests. @type {number | null} */
  #began = clock.now();

  /** @param {any} server @param {any} socket @param {() => void} onGone */
  constructor(server, socket, onGone) {
    this.server = server;
    this.socket = socket;
    this.onGone = onGone;
    this.parser = binding('http').createParser('requests', server.maxHeaderSize);
    const listeners = this.#listeners;
    if (server.timeout) socket.setTimeout(server.timeout);
    listeners.add(socket, 'timeout', () => this.#timedOut());
    listeners.add(socket, 'data', (bytes) => {
      for (let more = this.#parse(bytes); more;) more = this.#parse();
    });
    listeners.add(socket, 'error', (error) => this.fail(error));
    listeners.add(socket, 'end', () => this.#peerEnded());
    listeners.add(socket, 'close', () => this.#closed());
    listeners.add(socket, 'drain', () => socket._httpMessage && senderOf(socket._httpMessage).drained());
    const connection = connectionOf(socket);
    if (!connection) return;
    connection.consumer = (/** @type {unknown} */ bytes) => this.#parse(bytes);
    listeners.add(socket, 'pause', () => connection.stopReading());
    listeners.add(socket, 'resume', () => connection.startReading());
  }

  /** Between requests, with no response under way. */
  get idle() { return this.#began === null && (this.socket._httpMessage?.finished ?? true); }

  /** Whether the request that is arriving has taken longer than the server allows. */
  get overdue() {
    if (this.#began === null) return false;
    const { headersTimeout, requestTimeout } = this.server;
    const limit = this.#request && !this.#request.complete ? requestTimeout : headersTimeout || requestTimeout;
    return limit > 0 && clock.now() - this.#began > limit;
  }

  /**
   * Returns true after each piece of a body, which is where Node drains ticks and promises.
   * @param {any} [bytes]
   */
  #parse(bytes) {
    if (bytes) {
      this.#began ??= clock.now();
      this.parser.feed(this.#packet = bytes);
    }
    for (let event; (event = this.parser.next());) {
      if (event.kind === 'error') {
        this.fail(parseError(event, this.#packet));
        return false;
      }
      if (event.kind === 'body') {
        fillBody(this.#request, this.socket, event.data);
        return true;
      }
      if (event.kind === 'head' && !this.#begin(event)) return false;
      if (event.kind === 'end') {
        this.#began = this.parser.idle() ? null : clock.now();
        fillEnd(this.#request, this.socket, event.fields);
      }
    }
    return false;
  }

  /** @param {HttpHead} head @returns {boolean} Whether the connection still speaks HTTP. */
  #begin(head) {
    const { server, socket } = this;
    const request = this.#request = fillHead(new server._IncomingMessage(socket), head);
    if (this.#idleTimeoutSet) socket.setTimeout(server.timeout || 0);
    this.#idleTimeoutSet = false;
    request.upgrade &&= head.method === 'CONNECT' || server.listenerCount('upgrade') > 0;
    if (request.upgrade) return this.#handOver(request);
    clock.spend('http.request');
    this.#unanswered.push(request);
    const response = new server._ServerResponse(request);
    senderOf(response).keepAliveTimeout = server.keepAliveTimeout;
    response.shouldKeepAlive = head.keepAlive;
    if (socket._httpMessage) this.#waiting.push(response);
    else response.assignSocket(socket);
    response.on('finish', () => this.#answered(request, response));
    this.#dispatch(request, response);
    return true;
  }

  /** @param {any} request @param {any} response */
  #dispatch(request, response) {
    const { server } = this;
    const { host, expect } = request.httpVersion === '1.1' ? request.headers : { host: '', expect: undefined };
    if (host === undefined && server.requireHostHeader) return void response.writeHead(400, ['Connection', 'close']).end();
    if (expect !== undefined && !/\b100-continue\b/i.test(expect)) {
      if (!server.emit('checkExpectation', request, response)) response.writeHead(417).end();
      return;
    }
    if (expect !== undefined) {
      response._awaitsContinue = true;
      if (server.emit('checkContinue', request, response)) return;
      response.writeContinue();
    }
    server.emit('request', request, response);
  }

  /** Gives the bare socket to an 'upgrade' or 'connect' listener. @param {any} request */
  #handOver(request) {
    const { socket } = this;
    fillEnd(request, socket, []);
    this.#listeners.clear();
    if (connectionOf(socket)) connectionOf(socket).consumer = null;
    this.onGone();
    socket.readableFlowing = null;
    if (!this.server.emit(request.method === 'CONNECT' ? 'connect' : 'upgrade', request, socket, Buffer.from(this.parser.rest()))) socket.destroy();
    return false;
  }

  /** @param {any} request @param {any} response */
  #answered(request, response) {
    const { server, socket } = this;
    this.#unanswered.shift();
    if (!request._consuming) request._dump();
    response.detachSocket(socket);
    if (!legacy) nextTick("ServerResponse: emit 'close'", () => senderOf(response).close());
    if (senderOf(response).isLast) {
      socket.destroySoon();
    } else if (this.#waiting.length > 0) {
      this.#waiting.shift().assignSocket(socket);
    } else if (server.keepAliveTimeout) {
      socket.setTimeout(server.keepAliveTimeout + server.keepAliveTimeoutBuffer);
      this.#idleTimeoutSet = true;
    }
  }

  #timedOut() {
    const { socket } = this;
    const concerned = [this.#request?.complete === false && this.#request, socket._httpMessage, this.server];
    if (!concerned.map((each) => each && each.emit('timeout', socket)).includes(true)) socket.destroy();
  }

  #peerEnded() {
    const event = this.parser.finish();
    if (event?.kind === 'error') return this.fail(parseError(event));
    if (legacy) this.#abortRequests();
    if (this.socket.writable) this.socket.end();
  }

  #closed() {
    this.#abortRequests();
    this.onGone();
  }

  #abortRequests() {
    for (const request of this.#unanswered.splice(0)) {
      if (!legacy) {
        request.destroy(connectionReset('aborted'));
        continue;
      }
      request.aborted = true;
      request.emit('aborted');
      request.emit('close');
    }
  }

  /** @param {any} error */
  fail(error) {
    const { socket } = this;
    if (this.#failed && !error.rawPacket) return;
    this.#failed = true;
    this.#began = null;
    if (this.server.emit('clientError', error, socket)) return;
    if (socket.writable && !(socket._httpMessage && senderOf(socket._httpMessage).headWritten)) {
      const status = (!legacy && statusForError[error.code]) || 400;
      socket.write(`HTTP/1.1 ${status} ${reasons[status]}\r\nConnection: close\r\n\r\n`);
    }
    socket.destroy(error);
  }
}

module.exports = { Session };
