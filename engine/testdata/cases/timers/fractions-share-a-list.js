// A delay loses its fraction, so 50.9 and 50.1 share a list; on Node 10 each has its own.
const timer = (ms) =>
  setTimeout(() => {
    console.log(ms);
    process.nextTick(() => console.log(ms, 'tick'));
  }, ms);
[50.9, 50.1, 50.9].forEach(timer);
for (const start = Date.now(); Date.now() - start < 80; );
