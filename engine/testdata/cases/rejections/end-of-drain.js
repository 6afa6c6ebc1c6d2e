// Rejections are reported at the end of the drain, in order, with no drain between them.
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  process.nextTick(() => console.log('tick of', reason));
});
process.on('rejectionHandled', (promise) => console.log('handled late', promise === late));
const saved = Promise.reject('saved');
const late = Promise.reject('late');
Promise.reject('lost');
process.nextTick(() => Promise.resolve().then(() => process.nextTick(() => saved.catch(() => console.log('saved in time')))));
setImmediate(() => {
  Promise.reject('newer');
  late.catch(() => console.log('catch'));
});
