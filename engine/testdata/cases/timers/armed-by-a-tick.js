// From libuv 1.48 the due set is fixed on entry, so a timer armed by the last drain cannot fire in the same step.
const spin = (ms) => { for (const start = Date.now(); Date.now() - start < ms; ); };
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => {
    setTimeout(() => console.log('1 ms'), 1);
    spin(10);
    setTimeout(() => console.log('200 ms'), 200);
  });
}, 5);
