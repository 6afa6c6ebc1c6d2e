// A throw in a beforeExit listener is an uncaught exception, and an exit listener may still change the code.
process.on('exit', (code) => {
  console.log('exit', code, process.exitCode);
  process.exitCode = 0;
});
process.on('beforeExit', () => {
  throw new Error('late');
});
