'use strict';

const { validateAbortSignal, validateObject } = require('../validate.js');
const { abortedBy, listen, listenForAbort } = require('./listeners.js');

/**
 * `events.once`. It is an async function that returns a promise, as in Node: an event
 * emitted in the same tick is therefore seen two microtasks later than one might think.
 * @param {any} emitter
 * @param {string | symbol} name
 * @param {{ signal?: AbortSignal }} [options]
 * @returns {Promise<unknown[]>}
 */
async function once(emitter, name, options = {}) {
  validateObject(options, 'options');
  const { signal } = options;
  validateAbortSignal(signal, 'options.signal');
  if (signal?.aborted) throw abortedBy(signal);

  return new Promise((resolve, reject) => {
    /** @type {Record<string, () => void>} */
    const stops = {};
    /**
     * @param {string} cause the listener that fired, which has already removed itself
     * @param {(outcome: any) => void} settle
     * @param {unknown} outcome
     */
    function finish(cause, settle, outcome) {
      for (const key of Object.keys(stops)) if (key !== cause) stops[key]();
      settle(outcome);
    }

    stops.event = listen(emitter, name, (...args) => finish('event', resolve, args), { once: true });
    if (name !== 'error' && typeof emitter.once === 'function') {
      stops.error = listen(emitter, 'error', (error) => finish('error', reject, error), { once: true });
    }
    if (signal) stops.abort = listenForAbort(signal, () => finish('abort', reject, abortedBy(signal)));
  });
}

module.exports = { once };
