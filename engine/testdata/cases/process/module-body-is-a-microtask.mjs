// In a module promises come before ticks; up to Node 20 it runs in the poll phase, so its immediate beats a due timer.
// Node 18 and later.
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
for (const start = Date.now(); Date.now() - start < 10; );
await 0;
console.log('after await');
