// What the main module throws is an uncaught exception from a promise, and never an unhandledRejection event.
process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('uncaughtException', (error, origin) => console.log(error.message, origin));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
setImmediate(() => console.log('immediate'));
throw new Error('top');
