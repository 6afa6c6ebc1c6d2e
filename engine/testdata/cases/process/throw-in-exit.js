// A throw in an exit listener ends the process with no further event.
process.on('exit', () => {
  console.log('first');
  throw new Error('in exit');
});
process.on('exit', () => console.log('never'));
