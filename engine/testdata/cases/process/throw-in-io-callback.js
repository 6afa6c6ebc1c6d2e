// The ticks of an I/O callback that throws run after the next callback of that poll, or else before immediates.
const { stat } = require('fs');
const spin = (ms) => { for (const start = Date.now(); Date.now() - start < ms; ); };
process.on('uncaughtException', (error) => console.log('caught', error.message));
const thrower = (name) => () => {
  process.nextTick(() => console.log('tick of', name));
  throw new Error(name);
};
stat('.', thrower('first'));
spin(150);
stat('.', () => console.log('second'));
spin(150);
stat('.', thrower('last'));
spin(150);
setImmediate(() => console.log('immediate'));
