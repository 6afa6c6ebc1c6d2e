'use strict';

const { customInspect } = require('../symbols.js');
const { asWebClass, requireArguments } = require('../web-class.js');
const { isSpecial, parse, parseAuthority, parsePath, parsePort, parseQuery, serialize } = require('./parse.js');
const { percentEncode } = require('./percent.js');

/** @typedef {import('./parse.js').Parts} Parts */

const SHOWN = 'href origin protocol username password host hostname port pathname search searchParams hash'.split(' ');

/**
 * @param {unknown} input
 * @param {unknown} base
 */
function tryParse(input, base) {
  if (base === undefined) return parse(`${input}`);
  const parent = parse(`${base}`);
  return parent && parse(`${input}`, parent);
}

/**
 * @param {unknown} input
 * @param {unknown} [base]
 * @returns {never}
 */
function throwInvalid(input, base) {
  throw Object.assign(
    new TypeError('Invalid URL'),
    { code: 'ERR_INVALID_URL', input: `${input}` },
    base === undefined ? {} : { base: `${base}` },
  );
}

/** @param {unknown} value */
const oneLine = (value) => `${value}`.replace(/[\t\n\r]/g, '');

/** A setter ignores a value that would make the URL invalid. */
class URL {
  /** @type {Parts} */
  #parts;
  /** @type {import('./search-params.js').Link | undefined} */
  #link;

  /**
   * @param {unknown} input
   * @param {unknown} [base]
   */
  constructor(input, base = undefined) {
    requireArguments(arguments.length, 'url');
    this.#parts = tryParse(input, base) ?? throwInvalid(input, base);
  }

  static canParse(/** @type {unknown} */ input, /** @type {unknown} */ base = undefined) {
    requireArguments(arguments.length, 'url');
    return tryParse(input, base) !== undefined;
  }

  static parse(/** @type {unknown} */ input, /** @type {unknown} */ base = undefined) {
    return URL.canParse(input, base) ? new URL(input, base) : null;
  }

  static createObjectURL() {
    binding('refusal').refuse('URL.createObjectURL');
  }

  toString() {
    return this.href;
  }

  get href() {
    return serialize(this.#parts);
  }
  set href(value) {
    this.#parts = parse(`${value}`) ?? throwInvalid(value);
    this.#link?.reset(this.search);
  }

  /** @returns {string} */
  get origin() {
    const { scheme, path } = this.#parts;
    if (scheme === 'blob' && /^https?:/.test(path)) return URL.parse(path)?.origin ?? 'null';
    return isSpecial(scheme) && scheme !== 'file' ? `${scheme}://${this.host}` : 'null';
  }

  get protocol() {
    return `${this.#parts.scheme}:`;
  }
  set protocol(value) {
    const scheme = /^([a-z][a-z\d+.-]*)(?::|$)/.exec(oneLine(value).toLowerCase())?.[1];
    if (!scheme || isSpecial(scheme) !== isSpecial(this.#parts.scheme) || (isSpecial(scheme) && !this.hostname)) return;
    this.#parts = parse(serialize({ ...this.#parts, scheme })) ?? this.#parts;
  }

  get #hasServer() {
    return Boolean(this.#parts.host) && this.#parts.scheme !== 'file';
  }

  get username() {
    return this.#parts.username;
  }
  set username(value) {
    if (this.#hasServer) this.#parts.username = percentEncode(`${value}`, 'userinfo');
  }

  get password() {
    return this.#parts.password;
  }
  set password(value) {
    if (this.#hasServer) this.#parts.password = percentEncode(`${value}`, 'userinfo');
  }

  get host() {
    return this.hostname + (this.port && `:${this.port}`);
  }
  set host(value) {
    const [, name, port] = /** @type {string[]} */ (/^(\[[^\]]*\]|[^:/?#]*)(?::(\d+))?/.exec(oneLine(value)));
    if (this.#setHostname(name) && port) this.port = port;
  }

  get hostname() {
    return this.#parts.host ?? '';
  }
  set hostname(value) {
    this.#setHostname(oneLine(value).replace(/[/?#].*/, ''));
  }

  /** @param {string} name */
  #setHostname(name) {
    const host =
      this.#parts.opaque || /@|:[^\]]*$/.test(name) ? undefined : parseAuthority(name, this.#parts.scheme)?.host;
    if (host !== undefined) this.#parts.host = host;
    return host !== undefined;
  }

  get port() {
    return this.#parts.port;
  }
  set port(value) {
    const digits = /^\d+|^$/.exec(oneLine(value))?.[0];
    if (this.#hasServer && digits !== undefined) this.#parts.port = parsePort(digits, this.#parts.scheme) ?? this.port;
  }

  get pathname() {
    return this.#parts.path;
  }
  set pathname(value) {
    if (!this.#parts.opaque) this.#parts.path = parsePath(oneLine(value), this.#parts.scheme);
  }

  get search() {
    return this.#parts.query ? `?${this.#parts.query}` : '';
  }
  set search(value) {
    this.#parts.query =
      `${value}` === '' ? undefined : parseQuery(oneLine(value).replace(/^\?/, ''), this.#parts.scheme);
    this.#link?.reset(this.search);
  }

  get searchParams() {
    this.#link ??= require('./search-params.js').link(this.search, (query) => {
      this.#parts.query = query || undefined;
    });
    return this.#link.params;
  }

  get hash() {
    return this.#parts.fragment ? `#${this.#parts.fragment}` : '';
  }
  set hash(value) {
    this.#parts.fragment = `${value}` === '' ? undefined : percentEncode(oneLine(value).replace(/^#/, ''), 'fragment');
  }

  toJSON() {
    return this.href;
  }

  /**
   * @param {number} depth
   * @param {object} options
   * @param {(value: unknown, options: object) => string} inspect
   */
  [customInspect](depth, options, inspect) {
    if (depth < 0) return this.href;
    return `${this.constructor.name} ${inspect(Object.fromEntries(SHOWN.map((key) => [key, Reflect.get(this, key)])), options)}`;
  }
}
asWebClass(URL);

module.exports = { URL };
