// A tick can cancel the next timer of its list, and the next immediate, from Node 11.
setTimeout(() => process.nextTick(() => clearTimeout(timer)), 10);
const timer = setTimeout(() => console.log('timer ran'), 10);
for (const start = Date.now(); Date.now() - start < 30; );
setImmediate(() => process.nextTick(() => clearImmediate(immediate)));
const immediate = setImmediate(() => console.log('immediate ran'));
process.on('exit', () => console.log('exit'));
