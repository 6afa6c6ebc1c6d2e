// An unref'd immediate set by the last timer runs only where timers begin the iteration (libuv up to 1.44).
setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('immediate')).unref();
}, 200);
