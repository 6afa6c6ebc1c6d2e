// A tick that throws between two timers, or two immediates, lets the second run before the other ticks.
process.on('uncaughtException', (error) => console.log('caught', error.message));
const first = (name) => () => {
  process.nextTick(() => {
    throw new Error(`tick of ${name}`);
  });
  process.nextTick(() => console.log('second tick of', name));
};
setTimeout(first('timer'), 5);
setTimeout(() => console.log('next timer'), 5);
setImmediate(first('immediate'));
setImmediate(() => console.log('next immediate'));
for (const start = Date.now(); Date.now() - start < 20; );
