// A throw in an unhandledRejection listener is an uncaught exception.
process.on('uncaughtException', (error, origin) => console.log('caught', error.message, origin));
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  throw new Error(`from ${reason}`);
});
Promise.reject('first');
Promise.reject('second');
setImmediate(() => console.log('immediate'));
