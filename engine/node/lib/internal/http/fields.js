'use strict';
const { codedError } = require('../errors.js');

const token = /^[\w!#$%&'*+.^`|~-]+$/;
const forbiddenInValue = /[^\t\x20-\x7e\x80-\xff]/;

// Headers of which a message has one: a repeat is dropped, not joined.
const singular = new Set(`age authorization content-length content-type etag expires from host if-modified-since
  if-unmodified-since last-modified location max-forwards proxy-authorization referer retry-after server user-agent`.split(/\s+/));

/** @param {unknown} name */
function validateHeaderName(name, label = 'Header name') {
  if (typeof name === 'string' && token.test(name)) return;
  throw codedError(TypeError, 'ERR_INVALID_HTTP_TOKEN', `${label} must be a valid HTTP token ["${name}"]`);
}

/** @param {string} name @param {unknown} value */
function validateHeaderValue(name, value) {
  if (value === undefined) throw codedError(TypeError, 'ERR_HTTP_INVALID_HEADER_VALUE', `Invalid value "undefined" for header "${name}"`);
  if (forbiddenInValue.test(String(value))) throw codedError(TypeError, 'ERR_INVALID_CHAR', `Invalid character in header content ["${name}"]`);
}

/** Reads an object, a list of pairs, or names and values in turn. @param {any} fields @returns {[string, any][]} */
function pairsOf(fields) {
  if (!Array.isArray(fields)) return Object.entries(fields ?? {});
  if (Array.isArray(fields[0])) return fields;
  return Array.from({ length: Math.ceil(fields.length / 2) }, (_, index) => [fields[2 * index], fields[2 * index + 1]]);
}

/** Every value of each header, by its lower-case name. @param {string[]} raw */
function distinctFields(raw) {
  /** @type {Record<string, string[]>} */
  const fields = Object.create(null);
  for (const [name, value] of pairsOf(raw)) (fields[name.toLowerCase()] ??= []).push(value);
  return fields;
}

/** @param {string[]} raw @returns {Record<string, any>} */
function joinedFields(raw) {
  return Object.fromEntries(Object.entries(distinctFields(raw)).map(([name, values]) => {
    if (name === 'set-cookie') return [name, values];
    return [name, singular.has(name) ? values[0] : values.join(name === 'cookie' ? '; ' : ', ')];
  }));
}

/** @param {[string, any][]} pairs */
function formatFields(pairs) {
  return pairs.map(([name, value]) => {
    validateHeaderName(name);
    const values = Array.isArray(value) && name.toLowerCase() === 'cookie' ? [value.join('; ')] : [value].flat();
    return values.map((one) => {
      validateHeaderValue(name, one);
      return `${name}: ${one}\r\n`;
    }).join('');
  }).join('');
}

module.exports = { forbiddenInValue, validateHeaderName, validateHeaderValue, pairsOf, distinctFields, joinedFields, formatFields };
