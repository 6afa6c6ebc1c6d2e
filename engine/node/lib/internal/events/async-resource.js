'use strict';

const { AsyncResource } = require('../../async_hooks.js');
const EventEmitter = require('../../events.js');
const { validateString } = require('../validate.js');

class EventEmitterReferencingAsyncResource extends AsyncResource {
  #emitter;

  /**
   * @param {object} emitter
   * @param {string} type
   */
  constructor(emitter, type) {
    super(type);
    this.#emitter = emitter;
  }

  get eventEmitter() {
    return this.#emitter;
  }
}

/** An emitter whose listeners run in the async context in which it was made. */
class EventEmitterAsyncResource extends EventEmitter {
  #resource;

  /** @param {any} [options] a name, or options with a name */
  constructor(options = undefined) {
    const settings = typeof options === 'string' ? { name: options } : options;
    if (new.target === EventEmitterAsyncResource) validateString(settings?.name, 'options.name');
    super(settings);
    this.#resource = new EventEmitterReferencingAsyncResource(this, settings?.name || new.target.name);
  }

  /**
   * @param {string | symbol} name
   * @param {unknown[]} args
   * @returns {boolean}
   */
  emit(name, ...args) {
    return this.#resource.runInAsyncScope(super.emit, this, name, ...args);
  }

  emitDestroy() {
    this.#resource.emitDestroy();
  }

  get asyncId() {
    return this.#resource.asyncId();
  }

  get triggerAsyncId() {
    return this.#resource.triggerAsyncId();
  }

  get asyncResource() {
    return this.#resource;
  }
}

module.exports = EventEmitterAsyncResource;
