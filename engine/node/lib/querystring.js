'use strict';

const { percentDecode } = require('./internal/url/percent.js');

/** @param {unknown} value */
function asText(value) {
  return typeof value === 'string' || typeof value === 'boolean' || typeof value === 'bigint' || Number.isFinite(value)
    ? String(value)
    : '';
}

/**
 * @param {any} object
 * @param {string | null} [separator]
 * @param {string | null} [equals]
 * @param {{ encodeURIComponent?: (text: string) => string }} [options]
 * @returns {string}
 */
function stringify(object, separator, equals, options) {
  if (typeof object !== 'object' || object === null) return '';
  const encode = options?.encodeURIComponent ?? querystring.escape;
  const fields = Object.keys(object).flatMap((key) =>
    [object[key]].flat().map((value) => encode(key) + (equals || '=') + encode(asText(value))),
  );
  return fields.join(separator || '&');
}

/**
 * @param {unknown} text
 * @param {string | null} [separator]
 * @param {string | null} [equals]
 * @param {{ maxKeys?: number, decodeURIComponent?: (text: string) => string }} [options]
 * @returns {Record<string, string | string[]>}
 */
function parse(text, separator, equals, options) {
  const result = Object.create(null);
  if (typeof text !== 'string') return result;
  const decode = options?.decodeURIComponent ?? querystring.unescape;
  const limit = options?.maxKeys ?? 1000;
  for (const field of text.split(separator || '&', limit > 0 && limit < Infinity ? limit : undefined).filter(Boolean)) {
    const [name, ...rest] = field.split(equals || '=');
    const [key, value] = [name, rest.join(equals || '=')].map((part) =>
      decode(part.replaceAll('+', decode === percentDecode ? ' ' : '%20')),
    );
    result[key] = key in result ? [result[key], value].flat() : value;
  }
  return result;
}

const querystring = {
  unescape: percentDecode,
  escape: encodeURIComponent,
  stringify,
  encode: stringify,
  parse,
  decode: parse,
};

module.exports = querystring;
