// A listener can still handle a rejection that waits behind the one being reported.
process.on('unhandledRejection', (reason, promise) => {
  console.log('unhandled', reason);
  if (reason !== 'first') return;
  second.catch(() => console.log('second caught'));
  promise.catch(() => console.log('first caught'));
  const inner = Promise.reject('inner');
  Promise.resolve().then(() => inner.catch(() => console.log('inner caught')));
});
process.on('rejectionHandled', () => console.log('handled late'));
Promise.reject('first');
const second = Promise.reject('second');
