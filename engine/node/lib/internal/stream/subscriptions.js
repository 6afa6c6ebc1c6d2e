'use strict';

/** Listeners on any number of emitters that are removed together. */
class Subscriptions {
  /** Emitter, event and listener in turn: an array for each would cost much more memory. @type {any[]} */
  #entries = [];

  /**
   * @param {any} emitter @param {string} event @param {(...args: any[]) => unknown} listener
   * @param {'on' | 'once' | 'prependListener'} [method]
   */
  add(emitter, event, listener, method = 'on') {
    this.#entries.push(emitter, event, listener);
    // Streams built on an old copy of EventEmitter have no prependListener.
    (emitter[method] ?? emitter.on).call(emitter, event, listener);
  }

  clear() {
    const entries = this.#entries.splice(0);
    for (let i = 0; i < entries.length; i += 3) entries[i].removeListener(entries[i + 1], entries[i + 2]);
  }
}

module.exports = { Subscriptions };
