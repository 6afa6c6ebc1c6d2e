'use strict';

/** Listeners on any number of emitters that are removed together. */
class Subscriptions {
  /** @type {[any, string, Function][]} */
  #entries = [];

  /**
   * @param {any} emitter @param {string} event @param {(...args: any[]) => unknown} listener
   * @param {'on' | 'once' | 'prependListener'} [method]
   */
  add(emitter, event, listener, method = 'on') {
    this.#entries.push([emitter, event, listener]);
    emitter[method](event, listener);
  }

  clear() {
    for (const [emitter, event, listener] of this.#entries.splice(0)) emitter.removeListener(event, listener);
  }
}

module.exports = { Subscriptions };
