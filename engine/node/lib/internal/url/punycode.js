'use strict';
// International domain names in ASCII, by RFC 3492. Unicode normalisation stands in for
// the IDNA mapping table, which is too large to ship and agrees with it on ordinary names.

const DIGITS = 'abcdefghijklmnopqrstuvwxyz0123456789';
const BASE = DIGITS.length;

/**
 * @param {number} delta
 * @param {number} count
 * @param {boolean} isFirst
 */
function nextBias(delta, count, isFirst) {
  let scaled = Math.floor(delta / (isFirst ? 700 : 2));
  scaled += Math.floor(scaled / count);
  let bias = 0;
  for (; scaled > 455; bias += BASE) scaled = Math.floor(scaled / (BASE - 1));
  return bias + Math.floor((BASE * scaled) / (scaled + 38));
}

/**
 * @param {number} value
 * @param {number} bias
 */
function variableLength(value, bias) {
  let text = '';
  for (let position = BASE; ; position += BASE) {
    const threshold = Math.min(Math.max(position - bias, 1), 26);
    if (value < threshold) return text + DIGITS[value];
    text += DIGITS[threshold + ((value - threshold) % (BASE - threshold))];
    value = Math.floor((value - threshold) / (BASE - threshold));
  }
}

/** @param {string} label */
function encodeLabel(label) {
  const basic = label.replace(/[^\0-\x7f]/g, '');
  if (basic === label || label.includes('\ufffd')) return label;
  const points = [...label].map((character) => Number(character.codePointAt(0)));
  let text = basic && `${basic}-`;
  let [placed, floor, delta, bias] = [basic.length, 128, 0, 72];
  for (const point of [...new Set(points)].filter((one) => one >= 128).sort((a, b) => a - b)) {
    delta += (point - floor) * (placed + 1);
    for (const other of points) {
      if (other < point) delta++;
      if (other !== point) continue;
      text += variableLength(delta, bias);
      bias = nextBias(delta, placed + 1, placed === basic.length);
      delta = 0;
      placed++;
    }
    delta++;
    floor = point + 1;
  }
  return `xn--${text}`;
}

/** @param {string} domain */
const toASCII = (domain) => domain.normalize('NFKC').toLowerCase().split(/[.。]/).map(encodeLabel).join('.');

module.exports = { toASCII };
