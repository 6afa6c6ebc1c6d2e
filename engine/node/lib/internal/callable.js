'use strict';

/**
 * Makes a constructor that works with `new`, without it, and as `Base.call(this)`, which
 * is how programs written before classes inherit. `shape` gives the name, the methods and
 * the parent. Its own constructor never runs, so its fields only declare types.
 * @template {new (...args: any[]) => any} Shape
 * @template {object} [Mixin={}]
 * @param {Shape} shape
 * @param {(self: InstanceType<Shape>, ...args: any[]) => void} initialise
 * @param {Mixin} [mixin] Further members, which give way to those of `shape` itself.
 * @returns {{ new (...args: any[]): InstanceType<Shape> & Mixin, (...args: any[]): unknown, prototype: InstanceType<Shape> & Mixin }}
 */
function callable(shape, initialise, mixin) {
  /** @this {any} @param {unknown[]} args */
  function constructor(...args) {
    const self = this instanceof constructor ? this : Object.create(shape.prototype);
    initialise(self, ...args);
    return self;
  }
  if (mixin) mixIn(shape.prototype, mixin);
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
