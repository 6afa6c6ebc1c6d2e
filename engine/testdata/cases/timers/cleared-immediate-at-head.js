// Clearing immediates of the running batch, and of the next one, leaves the others in order.
// Node 18 and later.
const first = setImmediate(() => {
  console.log('first');
  clearImmediate(first);
  clearImmediate(second);
  const dropped = setImmediate(() => console.log('never'));
  setImmediate(() => console.log('next batch'));
  clearImmediate(dropped);
  process.nextTick(() => clearImmediate(third));
});
const second = setImmediate(() => console.log('never'));
const third = setImmediate(() => console.log('never'));
setImmediate(() => console.log('fourth'));
