// An interval that throws goes on, except on Node 10.
process.on('uncaughtException', (error) => console.log('caught', error.message));
let round = 0;
const interval = setInterval(() => {
  if (++round === 3) clearInterval(interval);
  throw new Error(`round ${round}`);
}, 5);
