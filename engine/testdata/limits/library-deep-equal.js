// ends: steps
console.log('before');
const make = () => Array.from({ length: 1000 }, (_, id) => ({ id }));
const [a, b] = [make(), make()];
for (;;) require('assert').deepStrictEqual(a, b);
