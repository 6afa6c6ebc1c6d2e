// The monitor hears first, and a throw in it or in the listener ends the process with code 7.
// Node 18 and later.
process.on('exit', () => console.log('never'));
process.on('uncaughtException', (error) => console.log('listener', error));
process.on('uncaughtExceptionMonitor', (error, origin) => {
  console.log('monitor', error, origin);
  if (error === 2) throw new Error('in monitor');
});
setImmediate(() => {
  throw 2;
});
throw 1;
