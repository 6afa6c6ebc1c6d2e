// The interval of timers/promises keeps count of rounds that a slow reader missed, and stops on break.
// Node 18 and later.
const { setInterval, setTimeout } = require('timers/promises');
(async () => {
  console.log('start');
  const controller = new AbortController();
  let rounds = 0;
  try {
    for await (const value of setInterval(400, 'round', { signal: controller.signal })) {
      console.log(value, ++rounds);
      if (rounds > 1) continue;
      await setTimeout(1000);
      controller.abort();
    }
  } catch (error) {
    console.log(error.name);
  }
  for await (const value of setInterval(1, 'once')) {
    console.log(value);
    break;
  }
  setTimeout(60000, 'never', { ref: false }).then(console.log);
})();
