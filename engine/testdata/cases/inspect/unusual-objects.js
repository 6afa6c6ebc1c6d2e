// Objects with odd prototypes, tags and hidden parts are named as in Node.
const { inspect } = require('util');
const bare = (value) => Object.setPrototypeOf(value, null);
const framed = (error) => Object.assign(error, { stack: `${error.stack.split('\n')[0]}\n    at main` });

console.log(bare([1]), bare(new Map([[1, 2]])), bare(new Set([1])), bare(function f() {}), bare(new Date(0)), bare(/x/g));
console.log((function () { return arguments; })(1, 2), (function* () {})(), [][Symbol.iterator](), Math, JSON);
console.log(async function* pages() {}, (async function* () {})(), Math.max, function f() {}.bind(null), Symbol(), Object(Symbol('s')));
console.log(class { static count = 1; }, new (class {})(), new (class Bytes extends Uint8Array {})(1), new (class Later extends Promise {})(() => {}));
console.log({ ['__proto__']: 1, 'a-b': 2, [Symbol.toStringTag]: 'own' }, new WeakMap(), new SharedArrayBuffer(2));
console.log(framed(new AggregateError([framed(new RangeError('one'))], 'all failed')));
console.log({ nested: framed(Object.assign(new Error('x', { cause: 'why' }), { code: 'E_X' })) });
console.log(inspect([1, [2]], { showHidden: true }), inspect(new Uint8Array(1), { showHidden: true }));
console.log(inspect(new (class Size { get area() { return 4; } })(), { showHidden: true, getters: true }));
console.log(inspect(Object.defineProperty({}, 'not plain', { value: 1 }), true));
console.log({ a: { [inspect.custom]: (depth, options) => `depth ${depth}\n${options.stylize('x', 'special')}` }, b: { [inspect.custom]: () => ({ c: 1 }) } });

const { proxy, revoke } = Proxy.revocable({ a: 1 }, { get() { throw new Error('a trap ran'); } });
console.log(proxy);
revoke();
console.log(proxy);

const sparse = [];
sparse[4e9] = 1;
console.log(sparse);
