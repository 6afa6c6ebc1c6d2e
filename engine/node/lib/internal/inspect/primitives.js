'use strict';

/** @typedef {import('./printer.js').Instance} Printer */

/** @type {Record<string, string | undefined>} */
const ESCAPES = { '\b': '\\b', '\t': '\\t', '\n': '\\n', '\f': '\\f', '\r': '\\r', '\\': '\\\\', "'": "\\'" };
// oxlint-disable-next-line no-control-regex -- these are what it escapes
const UNPRINTABLE = /[\x00-\x1f'\\\x7f-\x9f\ud800-\udfff]/g;
const PLAIN = /^[ -&(-[\]-~]*$/;

/**
 * @param {string} text
 * @param {string} mark the quotation mark that will surround it
 */
function escape(text, mark = "'") {
  if (PLAIN.test(text)) return text;
  return text.replace(UNPRINTABLE, (found, at) => {
    const isHalfOfPair = Number(text.codePointAt(at)) > 0xffff || Number(text.codePointAt(at - 1)) > 0xffff;
    if (isHalfOfPair || (found === "'" && mark !== "'")) return found;
    const hex = found.charCodeAt(0).toString(16);
    return ESCAPES[found] ?? (hex.length > 2 ? `\\u${hex}` : `\\x${hex.toUpperCase().padStart(2, '0')}`);
  });
}

/**
 * Quotes with the first mark that needs no escaping.
 * @param {string} text
 */
function quote(text) {
  let mark = "'";
  if (text.includes("'") && byVersion({ 10: false, 18: true })) {
    if (!text.includes('"')) mark = '"';
    else if (!text.includes('`') && !text.includes('${')) mark = '`';
  }
  return mark + escape(text, mark) + mark;
}

/**
 * @param {number} count
 * @param {string} noun
 */
const plural = (count, noun) => `${count} ${noun}${count > 1 ? 's' : ''}`;

/**
 * @param {Printer} printer
 * @param {string} whole
 */
function printString(printer, whole) {
  const { compact, breakLength, maxStringLength } = printer.options;
  const text = whole.slice(0, maxStringLength ?? Infinity);
  const rest = text.length < whole.length ? `... ${plural(whole.length - text.length, 'more character')}` : '';
  const tooLong = compact !== true && text.length > 16 && text.length > breakLength - printer.indent - 4;
  const lines = tooLong ? (text.match(/[^\n]*\n|[^\n]+/g) ?? []) : [text];
  return lines.map((line) => printer.style(quote(line), 'string')).join(` +\n${' '.repeat(printer.indent + 2)}`) + rest;
}

/** @param {string} digits */
function separateThousands(digits) {
  if (digits.includes('e')) return digits;
  const [whole, fraction] = digits.split('.');
  const grouped = whole.replace(new RegExp('\\B(?=(?:\\d{3})+$)', 'g'), '_');
  return fraction === undefined ? grouped : `${grouped}.${fraction.replace(/\d{3}\B/g, '$&_')}`;
}

/**
 * @param {Printer} printer
 * @param {unknown} value
 */
function printPrimitive(printer, value) {
  if (typeof value === 'string') return printString(printer, value);
  let text = Object.is(value, -0) ? '-0' : String(value);
  if (printer.options.numericSeparator && (typeof value === 'number' || typeof value === 'bigint'))
    text = separateThousands(byVersion({ 10: String(value), 26: text }));
  return printer.style(typeof value === 'bigint' ? `${text}n` : text, value === null ? 'null' : typeof value);
}

module.exports = { escape, plural, printPrimitive, quote };
