// A clone keeps shared references and built-in types, drops classes, and refuses what cannot be copied.
const shared = { n: 1 };
const buffer = new ArrayBuffer(4);
const original = {
  pair: [shared, , shared], map: new Map([[shared, new Set([[1n]])]]), date: new Date(0), pattern: /a/g, boxed: Object('s'),
  views: [new Uint16Array(buffer, 2), new DataView(buffer)], instance: new (class Point { x = -0; })(), get computed() { return undefined; },
};
original.self = original;
const copy = structuredClone(original);
console.log(copy, copy.pair[0] === copy.pair[2], copy.map.has(copy.pair[0]), copy.views[0].buffer === copy.views[1].buffer);

const error = structuredClone(Object.assign(new RangeError('far', { cause: shared }), { code: 'LOST' }));
console.log(error instanceof RangeError, error.message, error.cause, error.code);
console.log(structuredClone(buffer, { transfer: [buffer] }).byteLength, buffer.byteLength);

const spare = new ArrayBuffer(1);
for (const args of [[() => 1], [Symbol('s')], [Promise.resolve()], [new WeakMap()], [new Proxy({}, {})], [buffer], [1, { transfer: [{}] }], [1, { transfer: [spare, spare] }]]) {
  try {
    structuredClone(...args);
  } catch (failure) {
    console.log(failure.name, failure.message);
  }
}
