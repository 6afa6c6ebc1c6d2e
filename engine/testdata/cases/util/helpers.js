// The small helpers of util behave as in Node, and callbackify calls back from a tick.
const util = require('util');
process.on('warning', (warning) => console.log(warning.name, warning.code, warning.message));

util.callbackify(async (n) => n + 1)(1, (...args) => console.log('callback', args));
util.callbackify(() => Promise.reject(null))((error) => console.log(error.code, error.reason));
Promise.resolve().then().then(() => console.log('second microtask'));

function read(name, done) { done(null, `${this.prefix}${name}`, 'dropped'); }
const promised = util.promisify(read);
promised.call({ prefix: '/' }, 'a').then(console.log);
console.log(promised.name, promised.length, util.promisify(promised) === promised);

const old = util.deprecate((n) => n * 2, 'old is going away', 'DEP_OLD');
console.log(old(1), old(2));

function Child() {}
util.inherits(Child, Map);
console.log(Child.super_, Child.prototype instanceof Map);
console.log(util.getSystemErrorName(-2), util.toUSVString('\ud800'), util.debuglog('quiet').enabled);
const styled = util.styleText(['bold', 'red'], 'hot', { validateStream: false });
console.log([styled, util.stripVTControlCharacters(styled), util.styleText('red', 'piped')]);

const samples = [new Map(), new Error(), Promise.resolve(), async () => {}, async function* () {}, Object(1n), Buffer.alloc(1), new Proxy({}, {}), new SharedArrayBuffer(1), { [Symbol.toStringTag]: 'Map' }, null];
for (const sample of samples) console.log(Object.keys(util.types).filter((test) => util.types[test](sample)).sort().join());
