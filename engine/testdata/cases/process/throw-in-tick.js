// A tick that throws abandons the drain: the other ticks wait for the next one, which may follow a timer.
process.on('uncaughtException', (error) => console.log('caught', error.message));
setTimeout(() => console.log('timer'), 1);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => {
  throw new Error('tick');
});
process.nextTick(() => console.log('second tick'));
for (const start = Date.now(); Date.now() - start < 10; );
