// What the engine hands to every file of this library, besides require, module and exports.

/** Each binding declares itself here from a file of its own, such as `clock.d.ts`. */
interface Bindings {}

/** The Go half of a module, from `engine/node/internal/binding`. It is made on first use. */
declare function binding<Name extends keyof Bindings>(name: Name): Bindings[Name];

/**
 * Picks what holds for the Node version being modelled. Each key is the first major
 * version for which its value holds: `byVersion({ 10: 16384, 22: 65536 })`.
 */
declare function byVersion<Value>(table: { 10: Value } & Record<number, Value>): Value;
