'use strict';
// Compiling is slow in WebAssembly, so a module's rarely used parts load when they are first read.

/**
 * @param {object} owner
 * @param {string} name
 * @param {unknown} value
 */
function settle(owner, name, value) {
  Reflect.defineProperty(owner, name, { value, writable: true, enumerable: true, configurable: true });
  return value;
}

/**
 * Gives `target` properties that turn into the like-named exports of another file.
 * @param {object} target
 * @param {[load: () => any, names: string][]} parts the names are separated by spaces
 */
function lazyExports(target, parts) {
  for (const [load, names] of parts) {
    for (const name of names.split(' ')) {
      Object.defineProperty(target, name, {
        get: () => settle(target, name, load()[name]),
        set(value) {
          settle(this, name, value);
        },
        enumerable: true,
        configurable: true,
      });
    }
  }
}

module.exports = { lazyExports };
