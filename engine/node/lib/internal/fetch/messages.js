'use strict';
const { URL } = require('../url/url.js');
const { showAs } = require('../web-class.js');
const { Body, Content, contents, used } = require('./body.js');
const { Headers, immutable } = require('./headers.js');

const bodilessStatuses = [101, 204, 205, 304];
const redirectStatuses = [301, 302, 303, 307, 308];

/** @param {unknown} text */
function parseUrl(text) {
  try {
    return new URL(String(text));
  } catch (cause) {
    throw new TypeError(`Failed to parse URL from ${text}`, { cause });
  }
}

class Request extends Body {
  /** @type {{ url: string, method: string, headers: InstanceType<typeof Headers>, redirect: string, signal: any }} */
  #state;

  /** @param {any} input @param {any} [init] */
  constructor(input, init) {
    const base = input instanceof Request ? input : null;
    const url = base?.url ?? parseUrl(input).href;
    const given = String(init?.method ?? base?.method ?? 'GET');
    const method = /^(?:delete|get|head|options|post|put)$/i.test(given) ? given.toUpperCase() : given;
    const headers = new Headers(init?.headers ?? base?.headers);
    const inherited = base && init?.body == null ? contents.get(base) : null;
    const content = inherited ?? Content.of(init?.body);
    if (content && (method === 'GET' || method === 'HEAD')) throw new TypeError('Request with GET/HEAD method cannot have body.');
    if (base && inherited && used.has(base)) throw new TypeError('Cannot construct a Request with a Request object that has already been used.');
    if (base && inherited) used.add(base);
    super(content, headers);
    const signal = init?.signal ?? (base && base.#state.signal);
    this.#state = { url, method, headers, redirect: init?.redirect ?? base?.redirect ?? 'follow', signal };
  }

  get url() { return this.#state.url; }
  get method() { return this.#state.method; }
  get headers() { return this.#state.headers; }
  get redirect() { return this.#state.redirect; }
  get signal() { return this.#state.signal ??= new (require('../abort.js').AbortController)().signal; }

  clone() {
    if (this.bodyUsed) throw new TypeError('unusable');
    const copy = new Request(this);
    used.delete(this);
    return copy;
  }
}
showAs(Request, ['method', 'url', 'headers', 'redirect', 'signal']);

/** @typedef {{ status: number, statusText: string, headers: InstanceType<typeof Headers>, type: string, url: string, redirected: boolean }} ResponseState */

/** Makes a response that the constructor would not allow. @type {(state: Partial<ResponseState>, content: any) => Response} */
let makeResponse;

class Response extends Body {
  /** @type {ResponseState} */
  #state;

  static {
    makeResponse = (state, content) => {
      const response = new Response();
      contents.set(response, content);
      immutable.add(Object.assign(response.#state, state).headers);
      return response;
    };
  }

  /** @param {unknown} [body] @param {any} [init] */
  constructor(body, init) {
    const status = Number(init?.status ?? 200);
    if (!(status >= 200 && status <= 599)) throw new RangeError('init["status"] must be in the range of 200 to 599, inclusive.');
    if (body != null && bodilessStatuses.includes(status)) throw new TypeError(`Response constructor: Invalid response status code ${status}`);
    const headers = new Headers(init?.headers);
    super(Content.of(body), headers);
    this.#state = { status, statusText: String(init?.statusText ?? ''), headers, type: 'default', url: '', redirected: false };
  }

  /** @param {unknown} value @param {any} [init] */
  static json(value, init) {
    const text = JSON.stringify(value);
    if (text === undefined) throw new TypeError('Value is not JSON serializable');
    const headers = new Headers(init?.headers);
    if (!headers.has('content-type')) headers.set('content-type', 'application/json');
    return new Response(text, { ...init, headers });
  }

  /** @param {unknown} url */
  static redirect(url, status = 302) {
    if (!redirectStatuses.includes(status)) throw new RangeError(`Invalid status code ${status}`);
    return makeResponse({ status, headers: new Headers({ location: parseUrl(url).href }) }, null);
  }

  static error() { return makeResponse({ status: 0, type: 'error' }, null); }

  get status() { return this.#state.status; }
  get statusText() { return this.#state.statusText; }
  get headers() { return this.#state.headers; }
  get ok() { return this.status >= 200 && this.status < 300; }
  get redirected() { return this.#state.redirected; }
  get type() { return this.#state.type; }
  get url() { return this.#state.url; }

  clone() {
    if (this.bodyUsed) throw new TypeError('Response.clone: Body has already been consumed.');
    const copy = makeResponse({ ...this.#state, headers: new Headers(this.headers) }, contents.get(this));
    if (!immutable.has(this.headers)) immutable.delete(copy.headers);
    return copy;
  }
}
showAs(Response, ['status', 'statusText', 'headers', 'bodyUsed', 'ok', 'redirected', 'type', 'url']);

module.exports = { Request, Response, makeResponse, bodilessStatuses, redirectStatuses };
