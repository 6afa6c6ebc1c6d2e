'use strict';

const { isNamespace } = require('../internal/namespace.js');

const { kindOf } = binding('values');

const TYPED_ARRAYS = 'Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float16 Float32 Float64 BigInt64 BigUint64';
const PLAIN_KINDS = 'DataView Date Map MapIterator Promise RegExp Set SetIterator TypedArray WeakMap WeakSet';
const BOXED_KINDS = 'BigInt Boolean Number String Symbol';

/** @param {any} value */
const tagOf = (value) => (kindOf(value) === 'Proxy' ? undefined : value?.[Symbol.toStringTag]);

/** @param {unknown} value */
const isAsyncGeneratorFunction = (value) => typeof value === 'function' && tagOf(value) === 'AsyncGeneratorFunction';

/** @type {Record<string, (value: any) => boolean>} */
const types = {
  isAnyArrayBuffer: (value) => kindOf(value) === 'ArrayBuffer',
  isArrayBuffer: (value) => kindOf(value) === 'ArrayBuffer' && tagOf(value) !== 'SharedArrayBuffer',
  isSharedArrayBuffer: (value) => kindOf(value) === 'ArrayBuffer' && tagOf(value) === 'SharedArrayBuffer',
  isArrayBufferView: ArrayBuffer.isView,
  isArgumentsObject: (value) => kindOf(value) === 'Arguments',
  isAsyncFunction: (value) => kindOf(value) === 'AsyncFunction' || isAsyncGeneratorFunction(value),
  isGeneratorFunction: (value) => kindOf(value) === 'GeneratorFunction' || isAsyncGeneratorFunction(value),
  isGeneratorObject: (value) => kindOf(value) === 'Generator' || tagOf(value) === 'AsyncGenerator',
  isBoxedPrimitive: (value) => BOXED_KINDS.split(' ').includes(kindOf(value)),
  isModuleNamespaceObject: isNamespace,
  isProxy: (value) => kindOf(value) === 'Proxy' && !isNamespace(value),
  isNativeError: (value) => kindOf(value) === 'Error',
  isEventTarget: (value) => value?.[require('../internal/symbols.js').targetListeners] !== undefined,
  // A program cannot make any of these three here.
  isCryptoKey: () => false,
  isExternal: () => false,
  isKeyObject: () => false,
};

for (const kind of PLAIN_KINDS.split(' ')) types[`is${kind}`] = (value) => kindOf(value) === kind;
for (const kind of BOXED_KINDS.split(' ')) types[`is${kind}Object`] = (value) => kindOf(value) === kind;
for (const element of TYPED_ARRAYS.split(' ')) {
  types[`is${element}Array`] = (value) =>
    Reflect.get(Uint8Array.prototype, Symbol.toStringTag, value) === `${element}Array`;
}

module.exports = types;
