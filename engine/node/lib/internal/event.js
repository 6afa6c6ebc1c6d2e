'use strict';

const { validateObject } = require('./validate.js');
const { requireArguments, showAs } = require('./web-class.js');

/**
 * @typedef {object} EventState what an EventTarget changes while it dispatches
 * @property {string} type
 * @property {object | null} target
 * @property {boolean} bubbles
 * @property {boolean} cancelable
 * @property {boolean} composed
 * @property {number} timeStamp
 * @property {boolean} [dispatching]
 * @property {boolean} [passive] the running listener promised not to call preventDefault
 * @property {boolean} [prevented]
 * @property {boolean} [propagationStopped]
 * @property {boolean} [stopped] no further listener runs
 * @property {boolean} [trusted]
 */

/** @type {WeakMap<object, EventState>} */
const states = new WeakMap();

/** @param {object} event */
function stateOf(event) {
  const state = states.get(event);
  if (!state) throw require('./errors.js').invalidThis('Event');
  return state;
}

const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };

class Event {
  /**
   * @param {string} type
   * @param {{ bubbles?: boolean, cancelable?: boolean, composed?: boolean } | null} [options]
   */
  constructor(type, options = undefined) {
    requireArguments(arguments.length, 'type');
    if (options !== undefined && options !== null) validateObject(options, 'options');
    states.set(this, {
      type: `${type}`,
      target: null,
      bubbles: Boolean(options?.bubbles),
      cancelable: Boolean(options?.cancelable),
      composed: Boolean(options?.composed),
      timeStamp: binding('clock').now(),
    });
  }

  /** @param {string} type */
  initEvent(type, bubbles = false, cancelable = false) {
    requireArguments(arguments.length, 'type');
    if (!stateOf(this).dispatching)
      Object.assign(stateOf(this), { type: `${type}`, bubbles: Boolean(bubbles), cancelable: Boolean(cancelable) });
  }

  preventDefault() {
    const state = stateOf(this);
    if (state.cancelable && !state.passive) state.prevented = true;
  }

  stopPropagation() {
    stateOf(this).propagationStopped = true;
  }

  stopImmediatePropagation() {
    Object.assign(stateOf(this), { propagationStopped: true, stopped: true });
  }

  composedPath() {
    return stateOf(this).dispatching ? [stateOf(this).target] : [];
  }

  get cancelBubble() {
    return Boolean(stateOf(this).propagationStopped);
  }

  set cancelBubble(stops) {
    if (stops) this.stopPropagation();
  }
}

/** @type {Record<string, (state: EventState) => unknown>} */
const GETTERS = {
  type: (state) => state.type,
  target: (state) => state.target,
  srcElement: (state) => state.target,
  currentTarget: (state) => (state.dispatching ? state.target : null),
  eventPhase: (state) => (state.dispatching ? PHASES.AT_TARGET : PHASES.NONE),
  bubbles: (state) => state.bubbles,
  cancelable: (state) => state.cancelable,
  composed: (state) => state.composed,
  defaultPrevented: (state) => Boolean(state.prevented),
  returnValue: (state) => !state.prevented,
  isTrusted: (state) => Boolean(state.trusted),
  timeStamp: (state) => state.timeStamp,
};
for (const [key, read] of Object.entries(GETTERS)) {
  Object.defineProperty(Event.prototype, key, {
    get() {
      return read(stateOf(this));
    },
    configurable: true,
  });
}
for (const [key, value] of Object.entries(PHASES)) {
  for (const owner of [Event, Event.prototype]) Object.defineProperty(owner, key, { value, enumerable: true });
}

class CustomEvent extends Event {
  #detail;

  /**
   * @param {string} type
   * @param {{ detail?: unknown, bubbles?: boolean, cancelable?: boolean }} [options]
   */
  constructor(type, options = undefined) {
    requireArguments(arguments.length, 'type');
    super(type, options);
    this.#detail = options?.detail ?? null;
  }

  get detail() {
    return this.#detail;
  }
}

for (const Class of [Event, CustomEvent]) showAs(Class, ['type', 'defaultPrevented', 'cancelable', 'timeStamp']);

module.exports = { CustomEvent, Event, stateOf, states };
