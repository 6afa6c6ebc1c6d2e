'use strict';
// toLocaleString for en-US in UTC. Other locales and options need ICU's tables, and are refused.

/**
 * @param {unknown} locale
 * @param {Record<string, unknown>} options
 * @param {string[]} known
 */
function checkModelled(locale, options, known) {
  const { refuse } = binding('refusal');
  const [first = 'en'] = [locale].flat();
  if (first !== 'en' && first !== 'en-US' && first !== 'default') refuse(`toLocaleString for the locale '${first}'`);
  const other = Object.keys(options).find((key) => !known.includes(key) && options[key] !== undefined);
  if (other) refuse(`the ${other} option of toLocaleString`);
}

/**
 * Rounds the shortest decimal form half up, as ICU does; toFixed would round the binary value.
 * @param {number | bigint} magnitude
 * @param {number} places
 */
function digitsOf(magnitude, places) {
  const [mantissa, exponent = '0'] = String(magnitude).split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  const shift = Number(exponent) - fraction.length + places;
  const unit = 10n ** BigInt(Math.abs(shift));
  const scaled = shift >= 0 ? BigInt(whole + fraction) * unit : (BigInt(whole + fraction) + unit / 2n) / unit;
  return String(scaled).padStart(places + 1, '0');
}

/**
 * @this {number | bigint}
 * @param {unknown} [locale]
 * @param {{ minimumFractionDigits?: number, maximumFractionDigits?: number, useGrouping?: boolean }} [options]
 */
function formatNumber(locale, options = {}) {
  checkModelled(locale, options, ['minimumFractionDigits', 'maximumFractionDigits', 'useGrouping']);
  const value = this.valueOf();
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  if (typeof value === 'number' && !Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : `${sign}∞`;
  const { minimumFractionDigits: least = 0, maximumFractionDigits: most = Math.max(least, 3), useGrouping = true } = options;
  if (!(least >= 0 && least <= most && most <= 100)) throw new RangeError('maximumFractionDigits value is out of range.');
  const digits = digitsOf(sign ? -value : value, most);
  const whole = digits.slice(0, digits.length - most);
  const fraction = digits.slice(whole.length).replace(/0+$/, '').padEnd(least, '0');
  return sign + (useGrouping ? whole.replace(/\B(?=(\d{3})+$)/g, ',') : whole) + (fraction && `.${fraction}`);
}

/** @typedef {{ hour12?: boolean, timeZone?: string }} DateOptions */

/** @param {Date} date */
const day = (date) => `${date.getUTCMonth() + 1}/${date.getUTCDate()}/${date.getUTCFullYear()}`;

/**
 * @param {Date} date
 * @param {DateOptions} options
 */
function time(date, { hour12 = true }) {
  const hours = date.getUTCHours();
  const clock = date.toISOString().slice(-13, -5);
  return hour12 ? `${hours % 12 || 12}${clock.slice(2)} ${hours < 12 ? 'AM' : 'PM'}` : clock;
}

/** @param {(date: Date, options: DateOptions) => string} format */
function dateMethod(format) {
  /**
   * @this {Date}
   * @param {unknown} [locale]
   * @param {DateOptions} [options]
   */
  return function (locale, options = {}) {
    checkModelled(locale, options, options.timeZone === 'UTC' ? ['hour12', 'timeZone'] : ['hour12']);
    return Number.isNaN(this.getTime()) ? 'Invalid Date' : format(this, options);
  };
}

module.exports = {
  formatNumber,
  formatDate: dateMethod(day),
  formatTime: dateMethod(time),
  formatDateTime: dateMethod((date, options) => `${day(date)}, ${time(date, options)}`),
};
