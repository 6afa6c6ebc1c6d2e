// A throw in an exit listener leaves a code that was already set.
process.exitCode = 5;
process.on('exit', (code) => {
  console.log('exit', code);
  throw new Error('in exit');
});
