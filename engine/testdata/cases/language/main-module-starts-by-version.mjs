// Node 18 and 20 run the main module in the poll phase, and read an imported file in the pool.
import { writeFileSync } from 'node:fs';
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
writeFileSync('other.mjs', 'console.log("other")');
setImmediate(() => console.log('immediate'));
import('node:events').then(() => console.log('built-in'));
await import('./other.mjs');
console.log('end');
