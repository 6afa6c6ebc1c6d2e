// Each % placeholder converts its value in its own way, and what is left over is appended.
const circular = {};
circular.self = circular;
class Money { toString() { return '$5'; } }
const values = ['12.5px', '', -0, 7n, null, undefined, Symbol('s'), [1, [2, [3]]], { a: { b: 1 } }, new Money(), new Date(0), new Map([[1, 2]]), Buffer.from('hi'), new URL('http://a/')];
for (const value of values) console.log('%s|%d|%i|%f|%O', value, value, value, value, value instanceof URL || value);
console.log('%j %j %j', circular, undefined, { a: [1] });
console.log('%o', [1, { a: 2 }]);
console.log('%c styled %% %x %s', 'color: red');
console.log('100%', 1, '%s');
console.log('%%');
console.log(1, '%s', 2, -0);
