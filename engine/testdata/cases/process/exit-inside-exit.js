// process.exit in an exit listener ends at once with its own code; catch and finally never run.
process.on('beforeExit', () => {
  Promise.resolve().then(() => console.log('never'));
  try {
    process.exit(2);
  } finally {
    console.log('never');
  }
});
process.on('exit', (code) => {
  console.log('exit', code);
  process.exit(300);
});
process.on('exit', () => console.log('never'));
