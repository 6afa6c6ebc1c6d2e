// Listeners of uncaught exceptions and unhandled rejections see the store of the code that failed.
// Node 18 and later.
const { AsyncLocalStorage } = require('async_hooks');
const storage = new AsyncLocalStorage();
process.on('uncaughtException', (error) => console.log('exception', error, storage.getStore()));
process.on('unhandledRejection', (reason) => console.log('rejection', reason, storage.getStore()));
process.on('beforeExit', () => console.log('beforeExit', storage.getStore()));
storage.run('A', () => Promise.reject(1));
storage.run('B', () => setImmediate(() => { throw 2; }));
storage.run('C', () => setImmediate(async () => { await null; throw 3; }));
setImmediate(() => console.log('plain', storage.getStore()));
storage.run('D', () => setImmediate(() => {}));
