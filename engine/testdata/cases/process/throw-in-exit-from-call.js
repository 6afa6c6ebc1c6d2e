// What an exit listener throws comes out of process.exit, and the program can catch it and go on.
process.on('exit', (code) => {
  console.log('exit', code);
  throw new Error('in exit');
});
try {
  process.exit(3);
} catch (error) {
  console.log('caught', error.message);
}
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
