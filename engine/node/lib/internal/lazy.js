'use strict';
// Compiling is slow in WebAssembly, so a module's rarely used parts load when they are first read.

/**
 * Gives `target` properties that turn into the like-named exports of another file.
 * @param {object} target
 * @param {[load: () => any, names: string][]} parts the names are separated by spaces
 */
function lazyExports(target, parts) {
  for (const [load, names] of parts) {
    for (const name of names.split(' ')) {
      /** @param {unknown} value */
      const set = (value) => {
        Reflect.defineProperty(target, name, { value, writable: true, enumerable: true, configurable: true });
        return value;
      };
      Object.defineProperty(target, name, { get: () => set(load()[name]), set, enumerable: true, configurable: true });
    }
  }
}

module.exports = { lazyExports };
