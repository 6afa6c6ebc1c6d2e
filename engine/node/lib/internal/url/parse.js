'use strict';
// Text to the parts of a URL and back, by the URL standard. Windows drive letters get no special care.

const { parseHost } = require('./host.js');
const { percentEncode } = require('./percent.js');

/**
 * @typedef {object} Parts
 * @property {string} scheme
 * @property {string} username
 * @property {string} password
 * @property {string | undefined} host
 * @property {string} port
 * @property {string} path it starts with a slash, unless it is empty or opaque
 * @property {boolean} opaque as in `mailto:a@b`: the path has no segments
 * @property {string | undefined} query
 * @property {string | undefined} fragment
 */

const DEFAULT_PORTS = new Map([
  ['http', '80'],
  ['https', '443'],
  ['ws', '80'],
  ['wss', '443'],
  ['ftp', '21'],
  ['file', ''],
]);
const PARSE_STEPS = 60;
const NO_AUTHORITY = { username: '', password: '', host: undefined, port: '' };

/** @param {string} scheme */
const isSpecial = (scheme) => DEFAULT_PORTS.has(scheme);

/**
 * @param {string} text
 * @param {string} scheme
 */
function parsePort(text, scheme) {
  if (!/^\d*$/.test(text) || Number(text) > 65535) return undefined;
  const port = text && String(Number(text));
  return port === DEFAULT_PORTS.get(scheme) ? '' : port;
}

/**
 * @param {string} text
 * @param {string} scheme
 */
function parseAuthority(text, scheme) {
  if (scheme === 'file') {
    const host = text && parseHost(text, true);
    return host === undefined ? undefined : { ...NO_AUTHORITY, host: host === 'localhost' ? '' : host };
  }
  const at = text.lastIndexOf('@');
  const [username, ...password] = text.slice(0, Math.max(at, 0)).split(':');
  const [, name, digits = ''] = /** @type {string[]} */ (
    /^(\[[^\]]*\]|[^:]*)(?::([^]*))?$/.exec(text.slice(at + 1)) ?? ['', '[']
  );
  const [host, port] = [parseHost(name, isSpecial(scheme)), parsePort(digits, scheme)];
  if (host === undefined || port === undefined || (host === '' && text !== '')) return undefined;
  return {
    username: percentEncode(username, 'userinfo'),
    password: percentEncode(password.join(':'), 'userinfo'),
    host,
    port,
  };
}

/**
 * @param {string} text
 * @param {string} scheme
 */
function parsePath(text, scheme) {
  if (text === '' && !isSpecial(scheme)) return '';
  const given = (isSpecial(scheme) ? text.replaceAll('\\', '/') : text).replace(/^\//, '').split('/');
  /** @type {string[]} */
  const segments = [];
  given.forEach((segment, i) => {
    const dots = segment.replace(/%2e/gi, '.');
    if (dots === '..') segments.pop();
    if (dots !== '.' && dots !== '..') segments.push(percentEncode(segment, 'path'));
    else if (i === given.length - 1) segments.push('');
  });
  return `/${segments.join('/')}`;
}

/**
 * @param {string} text
 * @param {string} scheme
 */
const parseQuery = (text, scheme) => percentEncode(text, isSpecial(scheme) ? 'specialQuery' : 'query');

/**
 * @param {string} input
 * @param {Parts} [base]
 * @returns {Parts | undefined}
 */
function parse(input, base) {
  binding('budget').charge(PARSE_STEPS);
  const cleaned = input.replace(/^[\0- ]+|[\0- ]+$|[\t\n\r]/g, '');
  const [, named, body, query, fragment] = /** @type {string[]} */ (
    /^(?:([a-z][a-z\d+.-]*):)?([^?#]*)(?:\?([^#]*))?(?:#([^]*))?$/i.exec(cleaned)
  );
  const scheme = named?.toLowerCase() ?? base?.scheme;
  if (scheme === undefined) return undefined;
  const special = isSpecial(scheme);
  const parent = named === undefined || (special && base?.scheme === scheme) ? base : undefined;
  const common = {
    scheme,
    opaque: false,
    query: query && parseQuery(query, scheme),
    fragment: fragment && percentEncode(fragment, 'fragment'),
  };
  if (parent?.opaque) return cleaned.startsWith('#') ? { ...parent, fragment: common.fragment } : undefined;

  const rest = special ? body.replaceAll('\\', '/') : body;
  const anySlashes = special && scheme !== 'file';
  if (rest.startsWith('//') || (anySlashes && !parent)) {
    const [, text, path] = /** @type {string[]} */ (
      /^([^/]*)([^]*)$/.exec(anySlashes ? rest.replace(/^\/+/, '') : rest.slice(2))
    );
    const authority = parseAuthority(text, scheme);
    return authority && { ...common, ...authority, path: parsePath(path, scheme) };
  }
  if (!parent) {
    if (special || rest.startsWith('/'))
      return { ...common, ...NO_AUTHORITY, host: special ? '' : undefined, path: parsePath(rest, scheme) };
    return { ...common, ...NO_AUTHORITY, opaque: true, path: percentEncode(rest, 'opaque').replace(/ $/, '%20') };
  }
  if (rest === '') return { ...parent, query: common.query ?? parent.query, fragment: common.fragment };
  const folder = rest.startsWith('/') ? '' : parent.path.slice(0, parent.path.lastIndexOf('/') + 1);
  return { ...parent, ...common, path: parsePath(folder + rest, scheme) };
}

/** @param {Parts} parts */
function serialize({ scheme, username, password, host, port, path, query, fragment }) {
  const userinfo = username + (password && `:${password}`);
  // Without the "/.", a path that starts with two slashes would read back as a host.
  const authority =
    host === undefined
      ? path.startsWith('//')
        ? '/.'
        : ''
      : `//${userinfo && `${userinfo}@`}${host}${port && `:${port}`}`;
  return `${scheme}:${authority}${path}${query === undefined ? '' : `?${query}`}${fragment === undefined ? '' : `#${fragment}`}`;
}

module.exports = { isSpecial, parse, parseAuthority, parsePath, parsePort, parseQuery, serialize };
