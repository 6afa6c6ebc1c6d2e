'use strict';

const { invalidThis, missingArgs } = require('../errors.js');
const { EventTarget, defineEventHandler } = require('../event-target.js');
const { customInspect } = require('../symbols.js');
const { MessageEvent, pack, unpack } = require('./ports.js');

const native = binding('ports');
const CLOSED_ERROR_NAME = byVersion({ 10: 'Error', 20: 'InvalidStateError' });

class BroadcastChannel extends EventTarget {
  #name;
  /** Unset once it is closed. @type {NativePort | undefined} */
  #port;

  /** @param {unknown} name */
  constructor(name) {
    if (arguments.length === 0) throw missingArgs('name');
    super();
    this.#name = `${name}`;
    const port = (this.#port = native.join(this.#name));
    /** @param {[unknown]} data */
    const deliver = (data) => this.dispatchEvent(new MessageEvent('message', { data: unpack(data) }));
    native.attach(port, `BroadcastChannel ${this.#name}`, deliver, () => {});
    native.listen(port, true);
    native.ref(port, true);
  }

  get name() {
    if (!(#name in this)) throw invalidThis('BroadcastChannel');
    return this.#name;
  }

  /** @param {unknown} message */
  postMessage(message) {
    if (arguments.length === 0) throw missingArgs('message');
    if (!this.#port) throw new (require('../dom-exception.js').DOMException)('BroadcastChannel is closed.', CLOSED_ERROR_NAME);
    native.post(this.#port, pack(message, undefined));
  }

  close() {
    if (this.#port) native.close(this.#port);
    this.#port = undefined;
  }

  ref() {
    if (this.#port) native.ref(this.#port, true);
    return this;
  }

  unref() {
    if (this.#port) native.ref(this.#port, false);
    return this;
  }

  /** @param {number} _depth @param {object} options @param {Function} inspect */
  [customInspect](_depth, options, inspect) {
    return `BroadcastChannel ${inspect({ name: this.#name, active: this.#port !== undefined }, options)}`;
  }
}
defineEventHandler(BroadcastChannel.prototype, 'message');
defineEventHandler(BroadcastChannel.prototype, 'messageerror');

module.exports = { BroadcastChannel };
