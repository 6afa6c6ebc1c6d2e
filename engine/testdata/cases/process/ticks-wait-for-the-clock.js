// Ticks that requeue themselves until a time has passed starve a timer for that long.
const start = Date.now();
setTimeout(() => console.log('timer'), 50);
(function again() {
  if (Date.now() - start < 300) process.nextTick(again);
  else console.log('ticks done');
})();
