'use strict';
// POSIX paths: the modelled machine runs Linux.

const { validateObject, validateString } = require('./internal/validate.js');

/**
 * The segments of a path, with `.` and `..` worked out.
 * @param {string} text
 */
function segmentsOf(text) {
  /** @type {string[]} */
  const segments = [];
  for (const segment of text.split('/')) {
    if (segment === '' || segment === '.') continue;
    if (segment !== '..') segments.push(segment);
    else if (segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (!text.startsWith('/')) segments.push('..');
  }
  return segments;
}

/** @param {string} text */
function withoutTrailingSlashes(text) {
  let end = text.length;
  while (text[end - 1] === '/') end--;
  return text.slice(0, end);
}

/** @param {string[]} parts */
function resolve(...parts) {
  let whole = '';
  for (let i = parts.length - 1; i >= 0 && !whole.startsWith('/'); i--) {
    validateString(parts[i], `paths[${i}]`);
    if (parts[i] !== '') whole = `${parts[i]}/${whole}`;
  }
  return `/${segmentsOf(whole.startsWith('/') ? whole : `${process.cwd()}/${whole}`).join('/')}`;
}

/** @param {string} text */
function normalize(text) {
  const body = (isAbsolute(text) ? '/' : '') + segmentsOf(text).join('/') || '.';
  return text.endsWith('/') && body !== '/' ? `${body}/` : body;
}

/** @param {string} text */
function isAbsolute(text) {
  validateString(text, 'path');
  return text.startsWith('/');
}

/** @param {string[]} parts */
function join(...parts) {
  for (const part of parts) validateString(part, 'path');
  return normalize(parts.filter((part) => part !== '').join('/'));
}

/**
 * @param {string} from
 * @param {string} to
 */
function relative(from, to) {
  validateString(from, 'from');
  validateString(to, 'to');
  const [start, end] = [segmentsOf(resolve(from)), segmentsOf(resolve(to))];
  let shared = 0;
  while (shared < start.length && start[shared] === end[shared]) shared++;
  return [...start.slice(shared).fill('..'), ...end.slice(shared)].join('/');
}

/** @param {string} text */
function parse(text) {
  const root = isAbsolute(text) ? '/' : '';
  const trimmed = withoutTrailingSlashes(text);
  const slash = trimmed.lastIndexOf('/');
  const base = trimmed.slice(slash + 1);
  const dot = base.lastIndexOf('.');
  const ext = dot > 0 && base !== '..' ? base.slice(dot) : '';
  return {
    root,
    dir: slash > 0 ? trimmed.slice(0, slash) : root,
    base,
    ext,
    name: base.slice(0, base.length - ext.length),
  };
}

/** @param {string} text */
function dirname(text) {
  const { dir, base } = parse(text);
  return dir === '/' && base !== '' && text.startsWith('//') ? '//' : dir || '.';
}

/**
 * @param {string} text
 * @param {string} [suffix]
 */
function basename(text, suffix = '') {
  validateString(suffix, 'suffix');
  const { base } = parse(text);
  if (suffix === text) return '';
  return base !== suffix && base.endsWith(suffix) ? base.slice(0, base.length - suffix.length) : base;
}

/** @param {string} text */
const extname = (text) => parse(text).ext;

/** @param {Partial<ReturnType<typeof parse>>} parts */
function format(parts) {
  validateObject(parts, 'pathObject');
  const { root, name, ext } = parts;
  const dir = parts.dir || root;
  const base = parts.base || `${name || ''}${ext && !ext.startsWith('.') ? '.' : ''}${ext || ''}`;
  return !dir || dir === root ? (dir || '') + base : `${dir}/${base}`;
}

const path = {
  resolve,
  normalize,
  isAbsolute,
  join,
  relative,
  toNamespacedPath: (/** @type {string} */ text) => text,
  dirname,
  basename,
  extname,
  format,
  parse,
  matchesGlob: () => binding('refusal').refuse('path.matchesGlob'),
  sep: '/',
  delimiter: ':',
};

module.exports = path;
Object.defineProperties(path, {
  posix: { value: path, enumerable: true },
  win32: { get: () => binding('refusal').refuse('path.win32') },
});
