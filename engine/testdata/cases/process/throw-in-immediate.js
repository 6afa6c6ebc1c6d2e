// The batch resumes after a handled throw; if the thrower was last, the next batch runs in the same check phase.
process.on('uncaughtException', (error) => console.log('caught', error.message));
setImmediate(() => {
  process.nextTick(() => console.log('tick of first'));
  throw new Error('first');
});
setImmediate(() => console.log('second'));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('next batch'));
  process.nextTick(() => console.log('tick of last'));
  for (const start = Date.now(); Date.now() - start < 10; );
  throw new Error('last');
});
