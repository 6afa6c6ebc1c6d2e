// A throw at the top level of a module is an unhandled rejection.
// Node 18 and later.
process.on('uncaughtException', (error, origin) => console.log('caught', error.message, origin));
process.on('unhandledRejection', () => console.log('never'));
process.on('exit', (code) => console.log('exit', code));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
setImmediate(() => console.log('immediate'));
throw new Error('top level');
