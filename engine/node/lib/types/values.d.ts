/** What an object is, whatever its prototype and tags claim. A typed array is "TypedArray". */
type ValueKind =
  | 'primitive' | 'Object' | 'Array' | 'Arguments' | 'Error' | 'Date' | 'RegExp' | 'Promise' | 'Proxy'
  | 'Map' | 'Set' | 'WeakMap' | 'WeakSet' | 'MapIterator' | 'SetIterator' | 'Generator'
  | 'ArrayBuffer' | 'DataView' | 'TypedArray' | 'String' | 'Number' | 'Boolean' | 'Symbol' | 'BigInt'
  | 'Function' | 'AsyncFunction' | 'GeneratorFunction' | 'Class';

interface Bindings {
  /** What JavaScript cannot see of a value. Nothing here runs the program's code or touches a queue. */
  values: {
    kindOf(value: unknown): ValueKind;
    promiseState(promise: object): [state: 'pending' | 'fulfilled' | 'rejected', result: unknown];
    /** Both are null once the proxy is revoked. */
    proxyParts(proxy: object): [target: object | null, handler: object | null];
    /** What a Map or Set iterator has yet to yield, without advancing it. Entries come as key, value, key, value. */
    previewIterator(iterator: object): [items: any[], yieldsEntries: boolean];
    /** The own string keys of an array, typed array or boxed string that are not indices. */
    namedKeys(list: object): string[];
    /** Columns in a terminal: two for a Chinese character, none for a combining mark. */
    stringWidth(text: string): number;
  };
}
