'use strict';
const { Buffer } = require('../../buffer.js');
const { URL } = require('../url/url.js');
const { listenForAbort } = require('../events/listeners.js');
const { formatFields, pairsOf } = require('../http/fields.js');
const { Content, contents } = require('./body.js');
const { channelTo } = require('./channel.js');
const { Headers, asGiven } = require('./headers.js');
const { Request, makeResponse, bodilessStatuses, redirectStatuses } = require('./messages.js');
const { nextTick } = binding('scheduler');

const mostRedirects = 20;
const standardFields = {
  accept: '*/*',
  'accept-language': '*',
  'sec-fetch-mode': 'cors',
  'user-agent': byVersion({ 10: 'undici', 20: 'node' }),
  'accept-encoding': 'gzip, deflate',
};

/** One call of fetch, through any redirects. */
class Fetch {
  #redirects = 0;
  /** The body of the response that the program was given. @type {any} */
  #content = null;
  /** The socket, while it is in use for this call. @type {any} */
  #socket = null;

  /** @param {any} request @param {Function} resolve @param {Function} reject */
  constructor(request, resolve, reject) {
    this.url = new URL(request.url);
    this.method = request.method;
    this.headers = request.headers;
    this.redirect = request.redirect;
    this.body = contents.get(request)?.bytes;
    this.resolve = resolve;
    this.reject = reject;
    this.unlisten = listenForAbort(request.signal, () => this.#stop(request.signal.reason));
  }

  /** @param {unknown} error */
  #stop(error) {
    this.unlisten();
    this.reject(error);
    this.#content?.fail(error);
    this.#socket?.destroy();
  }

  /** @param {unknown} cause */
  #fail(cause) { this.#stop(new TypeError(this.#content ? 'terminated' : 'fetch failed', { cause })); }

  #encode() {
    const { url, method, headers, body } = this;
    const fields = [
      ['host', url.host],
      ['connection', headers.get('connection') ?? (method === 'HEAD' ? 'close' : 'keep-alive')],
      ...asGiven(headers).filter(([name]) => !/^(?:host|connection|content-length)$/i.test(name)),
      ...Object.entries(standardFields).filter(([name]) => !headers.has(name)),
    ];
    if (body || /^(?:POST|PUT|PATCH)$/.test(method)) fields.push(['content-length', body?.length ?? 0]);
    const head = Buffer.from(`${method} ${url.pathname}${url.search} HTTP/1.1\r\n${formatFields(pairsOf(fields))}\r\n`, 'latin1');
    return body ? Buffer.concat([head, body]) : head;
  }

  send() {
    if (/^(?:data|blob):$/.test(this.url.protocol)) binding('refusal').refuse(`${this.url.protocol} URLs in fetch`);
    if (!/^https?:$/.test(this.url.protocol)) return this.#fail(new Error('unknown scheme'));
    const channel = channelTo(this.url);
    /** @type {Uint8Array[]} */
    const chunks = [];
    /** @type {any} */
    let headers;
    let status = 0;
    this.#socket = channel.socket;
    channel.send(this.#encode(), this.method !== 'HEAD', {
      head: (head) => {
        headers = new Headers(pairsOf(head.fields).map(([name, value]) => [name.toLowerCase(), value]));
        status = head.status;
        if (!this.#isRedirected(status, headers)) this.#respond(head, headers);
      },
      body: (chunk) => chunks.push(chunk),
      end: () => {
        this.#socket = null;
        if (this.#isRedirected(status, headers)) this.#follow(status, headers.get('location'));
        else this.#complete(Buffer.concat(chunks), headers.get('content-encoding') ?? '');
      },
      fail: (cause) => this.#fail(cause),
    });
  }

  /** @param {number} status @param {any} headers */
  #isRedirected(status, headers) { return redirectStatuses.includes(status) && headers.has('location') && this.redirect !== 'manual'; }

  /** @param {HttpHead} head @param {any} headers */
  #respond({ status, reason }, headers) {
    binding('clock').spend('http.response');
    this.#content = this.method === 'HEAD' || bodilessStatuses.includes(status) ? null : new Content();
    const url = this.url.href.split('#')[0];
    this.resolve(makeResponse({ status, statusText: reason, headers, type: 'basic', url, redirected: this.#redirects > 0 }, this.#content));
  }

  /** @param {any} bytes @param {string} encoding */
  #complete(bytes, encoding) {
    /** @param {unknown} error @param {Uint8Array} plain */
    const deliver = (error, plain) => {
      if (error) return this.#fail(error);
      this.unlisten();
      this.#content?.add(plain);
      this.#content?.end();
    };
    if (this.#content && /^(?:x-gzip|gzip|deflate)$/i.test(encoding)) require('../../zlib.js').unzip(bytes, deliver);
    // The body passes through a stream on Node, so it is whole a tick after the promises that the head set off.
    else Promise.resolve().then(() => nextTick('the body is complete', deliver, null, bytes));
  }

  /** @param {number} status @param {string} location */
  #follow(status, location) {
    if (this.redirect === 'error') return this.#fail(new Error('unexpected redirect'));
    if (++this.#redirects > mostRedirects) return this.#fail(new Error('redirect count exceeded'));
    if (!URL.canParse(location, this.url.href)) return this.#fail(new TypeError('Invalid URL'));
    if ((status === 303 && this.method !== 'HEAD') || (status < 303 && this.method === 'POST')) {
      this.method = 'GET';
      this.body = undefined;
      this.headers.delete('content-type');
    }
    const next = new URL(location, this.url);
    if (next.origin !== this.url.origin) for (const name of ['authorization', 'cookie']) this.headers.delete(name);
    this.url = next;
    this.send();
  }
}

/** @param {unknown} input @param {unknown} [init] */
async function fetch(input, init = undefined) {
  binding('clock').spend('fetch');
  const request = new Request(input, init);
  return await new Promise((resolve, reject) => {
    if (request.signal.aborted) reject(request.signal.reason);
    else new Fetch(request, resolve, reject).send();
  });
}

module.exports = { fetch };
