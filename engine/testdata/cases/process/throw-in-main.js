// After a handled throw in the main script its drain follows; Node 10 leaves it until after the first callback.
process.on('uncaughtException', (error, origin) => console.log('caught', error.message, origin));
setTimeout(() => console.log('timer'), 1);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
for (const start = Date.now(); Date.now() - start < 10; );
throw new Error('main');
