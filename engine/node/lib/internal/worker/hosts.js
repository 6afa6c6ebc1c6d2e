'use strict';
// The objects that structured cloning carries as they are: ports, and shared memory.

const { localHooks } = require('../structured-clone.js');

/** Each open MessagePort's end of its channel. @type {WeakMap<object, NativePort>} */
const nativePorts = new WeakMap();
/** Each SharedArrayBuffer's memory. @type {WeakMap<object, SharedMemory>} */
const memories = new WeakMap();

const hooks = Object.assign(localHooks, {
  canTransfer: (/** @type {object} */ value) => nativePorts.has(value),

  /** @param {object} value @param {boolean} transferred */
  pack(value, transferred) {
    if (memories.has(value)) return ['memory', memories.get(value)];
    const port = nativePorts.get(value);
    if (!port) return undefined;
    if (!transferred) {
      throw require('../structured-clone.js').cloneError('Object that needs transfer was found in message but not listed in transferList');
    }
    nativePorts.delete(value);
    binding('ports').detach(port);
    return ['port', port];
  },

  /** @param {[string, any]} token */
  unpack: ([kind, native]) => (kind === 'port' ? require('./ports.js').wrapPort(native, 'transferred') : require('./shared-memory.js').wrapMemory(native)),
});

module.exports = { hooks, memories, nativePorts };
