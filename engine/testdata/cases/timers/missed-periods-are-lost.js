// An interval does not make up for periods that it missed.
let rounds = 0;
const interval = setInterval(() => rounds++, 300);
for (const start = Date.now(); Date.now() - start < 1000; );
setTimeout(() => {
  clearInterval(interval);
  console.log(rounds);
}, 50);
