// After the exit event microtasks still run, but ticks, timers and immediates do not.
process.on('beforeExit', (code) => {
  console.log('beforeExit', code);
  Promise.resolve().then(() => console.log('promise of beforeExit'));
  process.nextTick(() => console.log('tick of beforeExit'));
  setTimeout(() => console.log('never'), 1000).unref();
});
process.on('exit', (code) => {
  console.log('exit', code, process.exitCode, process._exiting);
  Promise.resolve().then(() => console.log('promise of exit'));
  process.nextTick(() => console.log('tick of exit'));
  setImmediate(() => console.log('never'));
  process.exitCode = 9;
});
process.exitCode = 4;
