'use strict';
// Keys that several modules of the library share.

const wellKnown = /** @type {Record<string, symbol | undefined>} */ (/** @type {unknown} */ (Symbol));

module.exports = {
  customInspect: Symbol.for('nodejs.util.inspect.custom'),
  dispose: wellKnown.dispose ?? Symbol.for('nodejs.dispose'),
  /** An EventTarget's listeners, by event type. Having it is what makes an object an EventTarget. */
  targetListeners: Symbol('kEvents'),
  targetLimit: Symbol('events.maxEventTargetListeners'),
  targetWarned: Symbol('events.maxEventTargetListenersWarned'),
  /** An option of `addEventListener`: the listener runs even after `stopImmediatePropagation`. */
  unstoppable: Symbol('kResistStopPropagation'),
};
