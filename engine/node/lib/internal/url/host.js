'use strict';
// A URL's host in its canonical form. Each function returns undefined for a host that is not valid.

const { percentDecode, percentEncode } = require('./percent.js');

/** @param {string} text decimal, octal or hexadecimal */
function ipv4Number(text) {
  if (/^0x[\da-f]*$/.test(text)) return parseInt(`0${text.slice(2)}`, 16);
  if (/^0[0-7]*$/.test(text)) return parseInt(text, 8);
  return /^[1-9]\d*$/.test(text) ? Number(text) : NaN;
}

/** @param {string[]} labels the last one fills all the bytes that remain */
function ipv4(labels) {
  const numbers = labels.map(ipv4Number);
  const last = numbers.pop() ?? NaN;
  if (numbers.length > 3 || !numbers.every((byte) => byte < 256) || !(last < 256 ** (4 - numbers.length)))
    return undefined;
  const address = numbers.reduce((sum, byte, i) => sum + byte * 256 ** (3 - i), last);
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join('.');
}

/** @param {string} text without its brackets */
function ipv6(text) {
  const hexOnly = text.replace(/(^|:)(\d+\.\d+\.\d+\.\d+)$/, (whole, colon, dotted) => {
    const bytes = dotted.split('.').map(Number);
    return ipv4(dotted.split('.')) === dotted
      ? `${colon}${(bytes[0] * 256 + bytes[1]).toString(16)}:${(bytes[2] * 256 + bytes[3]).toString(16)}`
      : whole;
  });
  const halves = hexOnly.split('::').map((half) => (half === '' ? [] : half.split(':')));
  const missing = 8 - halves.flat().length;
  if (!(halves.length === 1 ? missing === 0 : halves.length === 2 && missing > 0)) return undefined;
  const groups = [...halves[0], ...'0'.repeat(missing), ...(halves[1] ?? [])];
  if (!groups.every((group) => /^[\da-f]{1,4}$/i.test(group))) return undefined;

  const full = `:${groups.map((group) => parseInt(group, 16).toString(16)).join(':')}:`;
  const longestZeros = [...(full.match(/:(?:0:){2,}/g) ?? [])].reduce((a, b) => (b.length > a.length ? b : a), '');
  const short = longestZeros ? full.replace(longestZeros, '::') : full;
  return `[${short.slice(short.startsWith('::') ? 0 : 1, short.endsWith('::') ? undefined : -1)}]`;
}

/**
 * @param {string} text
 * @param {boolean} special the scheme is one whose hosts are domain names, such as http
 */
function parseHost(text, special) {
  if (text.startsWith('[')) return text.endsWith(']') ? ipv6(text.slice(1, -1)) : undefined;
  if (!special) return /[\0\t\n\r #/:<>?@[\\\]^|]/.test(text) ? undefined : percentEncode(text, 'opaque');

  let domain = percentDecode(text).toLowerCase();
  if (/[^\0-\x7f]/.test(domain)) domain = require('./punycode.js').toASCII(domain);
  if (domain === '' || /[^!-~]|[#%/:<>?@[\\\]^|]/.test(domain)) return undefined;
  const labels = domain.replace(/\.$/, '').split('.');
  return /^(?:\d+|0x[\da-f]*)$/.test(labels[labels.length - 1]) ? ipv4(labels) : domain;
}

module.exports = { parseHost };
