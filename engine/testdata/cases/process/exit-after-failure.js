// An uncaught exception sets the code to 1, emits only exit, and runs no tick or microtask.
process.exitCode = 3;
process.on('beforeExit', () => console.log('never'));
process.on('exit', (code) => {
  console.log('exit', code, process.exitCode);
  Promise.resolve().then(() => console.log('never'));
});
process.nextTick(() => console.log('never'));
throw new Error('fatal');
