// A timer that comes due while timers are running waits for the next pass, behind waiting immediates.
const spin = (ms) => { for (const start = Date.now(); Date.now() - start < ms; ); };
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('short timer'), 1);
  spin(20);
}, 5);
