'use strict';

const { outOfRange } = require('../errors.js');
const { customInspect, dispose } = require('../symbols.js');
const { validateInteger, validateNumber, validateObject } = require('../validate.js');

const native = binding('perf');
/** Typed as a string key, which tsc can follow through subclasses. */
const data = /** @type {'data'} */ (/** @type {unknown} */ (Symbol('data')));
const emptyPercentileIsZero = byVersion({ 10: true, 20: false });

class Histogram {
  /** @type {NativeHistogram} */
  [data];

  /** @param {NativeHistogram} histogram */
  constructor(histogram) {
    this[data] = histogram;
  }

  get count() { return this[data].Count(); }
  get min() { return Number(this.minBigInt); }
  get max() { return this[data].Max(); }
  get mean() { return this[data].Mean(); }
  get stddev() { return this[data].Deviation(); }
  get exceeds() { return 0; }
  get countBigInt() { return BigInt(this.count); }
  get minBigInt() { return this.count === 0 ? 2n ** 63n - 1n : BigInt(this[data].Min()); }
  get maxBigInt() { return BigInt(this.max); }

  /** @param {number} percentile */
  percentile(percentile) {
    validateNumber(percentile, 'percentile');
    if (!(percentile > 0 && percentile <= 100)) throw outOfRange('percentile', '> 0 && <= 100', percentile);
    return this.count === 0 && emptyPercentileIsZero ? 0 : this[data].Percentile(percentile);
  }

  /** @param {number} percentile */
  percentileBigInt(percentile) {
    return BigInt(this.percentile(percentile));
  }

  /** Each step halves the distance to 100, until it has reached the largest value. */
  get percentiles() {
    const steps = new Map(this.count === 0 ? [] : [[0, this.min]]);
    const last = this[data].Bucket(100);
    for (let rest = 50, value = 0; value < last; rest /= 2) steps.set(100 - rest, (value = this[data].Bucket(100 - rest)));
    return steps.set(100, last);
  }

  reset() {
    this[data].Reset();
  }

  toJSON() {
    const { count, min, max, mean, exceeds, stddev } = this;
    return { count, min, max, mean, exceeds, stddev, percentiles: Object.fromEntries(this.percentiles) };
  }

  /** @param {number} _depth @param {object} options @param {Function} inspect */
  [customInspect](_depth, options, inspect) {
    const { min, max, mean, exceeds, stddev, count, percentiles } = this;
    return `Histogram ${inspect({ min, max, mean, exceeds, stddev, count, percentiles }, options)}`;
  }
}

class RecordableHistogram extends Histogram {
  /** @param {number | bigint} value */
  record(value) {
    if (typeof value !== 'bigint') validateInteger(value, 'val', 1);
    this[data].Record(Number(value));
  }

  recordDelta() {
    this[data].RecordGap();
  }
}

class ELDHistogram extends Histogram {
  #resolution;
  #enabled = false;

  /** @param {number} resolution */
  constructor(resolution) {
    super(native.newHistogram(true));
    this.#resolution = resolution;
  }

  /** @param {boolean} enabled */
  #set(enabled) {
    if (this.#enabled === enabled) return false;
    this.#enabled = enabled;
    this[data].Sample(enabled ? this.#resolution : 0);
    return true;
  }

  enable() { return this.#set(true); }
  disable() { return this.#set(false); }
  /** @returns {any} */
  [dispose]() { this.disable(); }
}

/** @param {{ resolution?: number }} [options] */
function monitorEventLoopDelay(options = {}) {
  validateObject(options, 'options');
  const { resolution = 10 } = options;
  validateInteger(resolution, 'options.resolution', 1);
  return new ELDHistogram(resolution);
}

module.exports = { createHistogram: () => new RecordableHistogram(native.newHistogram(false)), monitorEventLoopDelay };
