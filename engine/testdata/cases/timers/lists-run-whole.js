// A due list runs all its due timers before the next list, with a drain per timer (per list on Node 10).
const spin = (ms) => { for (const start = Date.now(); Date.now() - start < ms; ); };
const timer = (name, ms) =>
  setTimeout(() => {
    console.log(name);
    Promise.resolve().then(() => console.log(name, 'promise'));
    process.nextTick(() => console.log(name, 'tick'));
  }, ms);
timer('A', 10);
spin(20);
timer('B', 15);
spin(12);
timer('C', 10);
spin(50);
