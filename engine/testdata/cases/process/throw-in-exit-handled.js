// An uncaughtException listener also hears of a throw in an exit listener.
process.on('uncaughtException', (error) => console.log('caught', error.message));
process.on('exit', () => {
  Promise.resolve().then(() => console.log('promise'));
  throw new Error('in exit');
});
