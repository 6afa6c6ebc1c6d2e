// Each version of Node prints the same values in its own way.
class Job {}
const cycle = { name: 'loop' };
cycle.self = cycle;
console.log(1, 'after a number');
console.log('%s and', [1, 2], 'a string');
console.log(new Map([['a', 1]]), new Set([1]), Job, () => {}, cycle, { [Symbol('key')]: 1 }, Uint8Array.of(1), new Proxy({}, {}));
console.log({ phases: ['timers', 'pending', 'idle', 'prepare', 'poll', 'check', 'close'], nested: { deeper: { deepest: {} } } });
console.log(Promise.resolve("it's"), Buffer.from('hi'), new (require('events'))());
console.table([{ a: 1 }]);
