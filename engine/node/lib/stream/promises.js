'use strict';
const { finished: watch } = require('../internal/stream/finished.js');
const { isIterable, isStream } = require('../internal/stream/status.js');

/** @param {any[]} stages The last may be the options. */
function pipeline(...stages) {
  return new Promise((resolve, reject) => {
    const last = stages.at(-1);
    const options = last && typeof last === 'object' && !isStream(last) && !isIterable(last) ? stages.pop() : {};
    /** @param {unknown} error @param {unknown} value */
    const settle = (error, value) => error ? reject(error) : resolve(value);
    require('../internal/stream/pipeline.js').runPipeline(stages, settle, options);
  });
}

/** @param {unknown} stream @param {import('../internal/stream/finished.js').Options} [options] @returns {Promise<void>} */
function finished(stream, options) {
  return new Promise((resolve, reject) => {
    const unwatch = watch(stream, options, (error) => {
      if (options?.cleanup) unwatch();
      if (error) reject(error);
      else resolve();
    });
  });
}

module.exports = { finished, pipeline };
