// A handled throw in beforeExit revives the loop, because Node queues an empty immediate.
let rounds = 0;
process.on('uncaughtException', (error) => console.log('caught', error.message));
process.on('beforeExit', () => {
  console.log('beforeExit', ++rounds);
  process.nextTick(() => console.log('tick'));
  if (rounds < 3) throw new Error('late');
});
