// An interval joins its list after its callback, behind a timeout of the same delay set inside it.
let round = 0;
const interval = setInterval(() => {
  console.log('interval', ++round);
  if (round === 2) clearInterval(interval);
  else setTimeout(() => console.log('timeout'), 30);
}, 30);
