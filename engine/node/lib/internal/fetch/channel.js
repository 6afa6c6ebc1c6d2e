'use strict';
const { Buffer } = require('../../buffer.js');
const { connect, connectionOf } = require('../net/socket.js');
const { Immediate } = require('../timers/schedule.js');

/**
 * @typedef {object} Receiver
 * @property {(head: HttpHead) => void} head
 * @property {(chunk: Uint8Array) => void} body
 * @property {() => void} end
 * @property {(cause: unknown) => void} fail
 */

const idleTimeout = 4000;

/** The open connections to each origin, oldest first. @type {Map<string, Set<Channel>>} */
const pools = new Map();

/** One of fetch's connections. It carries one request at a time, and does not keep the program alive in between. */
class Channel {
  busy = false;
  #parser = binding('http').createParser('responses');
  /** @type {Receiver | null} */
  #receiver = null;
  #expectsBody = true;
  #reusable = true;
  #interim = false;

  /** @param {any} url @param {Set<Channel>} pool */
  constructor(url, pool) {
    const secure = url.protocol === 'https:';
    const socket = this.socket = connect({ host: url.hostname.replace(/^\[|\]$/g, ''), port: url.port || (secure ? 443 : 80) });
    connectionOf(socket).api = 'fetch';
    /** @param {unknown} cause */
    const lost = (cause) => {
      pool.delete(this);
      this.#take()?.fail(cause);
    };
    pool.add(this);
    if (secure) socket.on('connect', () => binding('refusal').refuse('https: URLs in fetch'));
    socket.on('data', (/** @type {Uint8Array} */ bytes) => this.#parse(bytes));
    socket.on('end', () => {
      if (this.#parser.finish()?.kind === 'end') this.#take()?.end();
      socket.destroy(Object.assign(new Error('other side closed'), { name: 'SocketError', code: 'UND_ERR_SOCKET' }));
    });
    socket.on('error', lost).on('close', lost).on('timeout', () => socket.destroy());
  }

  #take() {
    const receiver = this.#receiver;
    this.#receiver = null;
    return receiver;
  }

  /** @param {Uint8Array} bytes @param {boolean} expectsBody @param {Receiver} receiver */
  send(bytes, expectsBody, receiver) {
    this.busy = true;
    this.#receiver = receiver;
    this.#expectsBody = expectsBody;
    this.socket.ref().setTimeout(0).write(bytes);
  }

  /** @param {Uint8Array} bytes */
  #parse(bytes) {
    this.#parser.feed(bytes);
    for (let event; (event = this.#parser.next());) {
      if (event.kind === 'error') {
        const message = `Response does not match the HTTP/1.1 protocol (${event.reason})`;
        return void this.socket.destroy(Object.assign(new Error(message), { name: 'HTTPParserError', code: event.code }));
      }
      if (event.kind === 'head') this.#interim = event.status < 200;
      if (this.#interim) continue;
      if (event.kind === 'head') {
        this.#reusable = event.keepAlive && this.#expectsBody;
        if (!this.#expectsBody) this.#parser.skipBody();
        this.#receiver?.head(event);
      } else if (event.kind === 'body') {
        this.#receiver?.body(Buffer.from(event.data));
      } else {
        this.#take()?.end();
        this.#rest();
      }
    }
  }

  /** A request made straight after a response opens a second connection: this one is free only from the check phase. */
  #rest() {
    if (!this.#reusable) return void this.socket.destroy();
    const free = () => {
      this.busy = false;
      this.socket.unref().setTimeout(idleTimeout);
    };
    void new Immediate('setImmediate', free, { name: "free fetch's connection" });
  }
}

/** @param {any} url */
function channelTo(url) {
  const pool = pools.get(url.origin) ?? new Set();
  pools.set(url.origin, pool);
  return [...pool].find((channel) => !channel.busy && !channel.socket.destroyed) ?? new Channel(url, pool);
}

module.exports = { channelTo };
