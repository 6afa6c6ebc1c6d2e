'use strict';

/**
 * Makes a constructor that works with `new`, without it, and as `Base.call(this)`, which
 * is how programs written before classes inherit. `shape` gives the name, the methods and
 * the parent. Its own constructor never runs, so its fields only declare types.
 * @template {new (...args: any[]) => any} Shape
 * @param {Shape} shape
 * @param {(self: InstanceType<Shape>, ...args: any[]) => void} initialise
 * @returns {Shape}
 */
function callable(shape, initialise) {
  /** @this {any} @param {unknown[]} args */
  function constructor(...args) {
    const self = this instanceof constructor ? this : Object.create(shape.prototype);
    initialise(self, ...args);
    return self;
  }
  constructor.prototype = shape.prototype;
  shape.prototype.constructor = constructor;
  Object.defineProperty(constructor, 'name', { value: shape.name });
  return Object.setPrototypeOf(constructor, Object.getPrototypeOf(shape));
}

/**
 * Gives `target` the methods and accessors of `source` that it lacks.
 * @param {object} target
 * @param {object} source
 */
function mixIn(target, source) {
  for (const key of Reflect.ownKeys(source)) {
    const descriptor = Object.getOwnPropertyDescriptor(source, key);
    if (descriptor && !Object.hasOwn(target, key)) Object.defineProperty(target, key, descriptor);
  }
}

module.exports = { callable, mixIn };
