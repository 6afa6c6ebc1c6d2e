// A queueMicrotask callback that throws skips nothing.
// Node 18 and later.
process.on('uncaughtException', (error, origin) => console.log('caught', error.message, origin));
queueMicrotask(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('microtask');
});
queueMicrotask(class Job {});
queueMicrotask(class {});
queueMicrotask(() => console.log('next microtask'));
setImmediate(() => console.log('immediate'));
