'use strict';
// url.parse, url.format and url.resolve, which older servers use to read `req.url`.

const querystring = require('../../querystring.js');
const { invalidArgType } = require('../errors.js');
const { validateString } = require('../validate.js');
const { URL } = require('./url.js');

const FIELDS = 'protocol slashes auth host port hostname hash search query pathname path href'.split(' ');
const SLASHED = /^(?:https?|ftp|gopher|file|wss?):$/;

/** @param {string} text */
const escapeUnsafe = (text) =>
  text.replace(
    /[\t\n\r "'<>\\^`{|}]/g,
    (found) => `%${found.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );

class Url {
  constructor() {
    Object.assign(this, Object.fromEntries(FIELDS.map((field) => [field, null])));
  }

  format() {
    return format(this);
  }

  /** @param {string} relative */
  resolve(relative) {
    return resolve(format(this), relative);
  }
}

/**
 * @param {any} url
 * @param {string} authority
 */
function readAuthority(url, authority) {
  const at = authority.lastIndexOf('@');
  if (at >= 0) url.auth = decodeURIComponent(authority.slice(0, at));
  const [, name, port] = /** @type {string[]} */ (/^([^]*?)(?::(\d*))?$/.exec(authority.slice(at + 1).toLowerCase()));
  const hostname = /[^ -~]/.test(name) ? require('./punycode.js').toASCII(name) : name;
  Object.assign(url, {
    host: hostname + (port ? `:${port}` : ''),
    port: port || null,
    hostname: hostname.replace(/^\[(.*)\]$/, '$1'),
  });
}

/**
 * @param {string | Url} input
 * @returns {any}
 */
function parse(input, parsesQuery = false, slashesMeanHost = false) {
  if (input instanceof Url) return input;
  validateString(input, 'url');
  const [, scheme, body, search, hash] = /** @type {string[]} */ (
    /^([a-z\d.+-]+:)?([^?#]*)(\?[^#]*)?(#[^]*)?$/i.exec(input.trim())
  );
  /** @type {any} */
  const url = new Url();
  url.protocol = scheme?.toLowerCase() ?? null;
  let rest = body.replaceAll('\\', '/');
  if (rest.startsWith('//') && (scheme || slashesMeanHost || /^\/\/[^@/]+@[^@/]/.test(rest))) {
    url.slashes = true;
    rest = rest.slice(2);
  }
  if (url.slashes || (scheme && !SLASHED.test(url.protocol) && url.protocol !== 'javascript:')) {
    const [authority] = rest.split('/');
    readAuthority(url, authority);
    rest = rest.slice(authority.length);
  }
  url.hash = hash ? escapeUnsafe(hash) : null;
  url.search = search ? escapeUnsafe(search) : null;
  url.query = parsesQuery ? querystring.parse(url.search?.slice(1)) : (url.search?.slice(1) ?? null);
  url.pathname = escapeUnsafe(rest) || (url.hostname && SLASHED.test(url.protocol) ? '/' : null);
  url.path = (url.pathname ?? '') + (url.search ?? '') || null;
  url.href = format(url);
  return url;
}

/**
 * @param {string} mark
 * @param {string | null | undefined} text
 */
const prefixed = (mark, text) => (!text || text.startsWith(mark) ? text || '' : mark + text);

/**
 * @param {InstanceType<typeof URL>} url
 * @param {{ auth?: boolean, fragment?: boolean, search?: boolean }} options
 */
function formatStandard(url, { auth = true, fragment = true, search = true }) {
  return Object.assign(
    new URL(url),
    !auth && { username: '', password: '' },
    !fragment && { hash: '' },
    !search && { search: '' },
  ).href;
}

/**
 * @param {any} url
 * @param {object} [options]
 * @returns {string}
 */
function format(url, options) {
  if (typeof url === 'string') return parse(url).href;
  if (typeof url !== 'object' || url === null) throw invalidArgType('urlObject', ['Object', 'string'], url);
  if (url instanceof URL) return formatStandard(url, options ?? {});

  const protocol = url.protocol ? url.protocol.replace(/:?$/, ':') : '';
  const hostname = url.hostname?.includes(':') ? `[${url.hostname}]` : url.hostname;
  let host = url.host || (hostname ? hostname + (url.port ? `:${url.port}` : '') : '');
  if (host && url.auth) host = `${encodeURIComponent(url.auth).replaceAll('%3A', ':')}@${host}`;
  const path = (url.pathname ?? '').replace(/[#?]/g, encodeURIComponent);
  const slashed = url.slashes || (SLASHED.test(protocol) && (host || protocol === 'file:'));
  const search = url.search || (typeof url.query === 'object' ? querystring.stringify(url.query) : '');
  return (
    protocol +
    (slashed ? `//${host}${prefixed('/', path)}` : host + path) +
    prefixed('?', search).replaceAll('#', '%23') +
    prefixed('#', url.hash)
  );
}

/**
 * @param {string} from
 * @param {string} to
 */
function resolve(from, to) {
  const standIn = 'relative://';
  const { href } = new URL(to, new URL(from, `${standIn}/`));
  if (!href.startsWith(standIn)) return href;
  return href.slice(standIn.length + (from.startsWith('/') || to.startsWith('/') ? 0 : 1));
}

module.exports = { Url, format, parse, resolve };
