// An unref'd immediate does not shorten the poll: it runs at the next check phase that happens anyway.
setTimeout(() => {
  const start = Date.now();
  setImmediate(() => console.log('waited for the poll:', Date.now() - start > 150)).unref();
  setTimeout(() => console.log('timer'), 200);
}, 200);
