// The delay histogram records whole gaps, and misses a block that comes before its first firing.
// Node 18 and later.
const { monitorEventLoopDelay } = require('perf_hooks');
const { setTimeout: sleep } = require('timers/promises');
const spin = (ms) => { for (const start = Date.now(); Date.now() - start < ms; ); };
const histogram = monitorEventLoopDelay({ resolution: 20 });
const { count, min, max, mean, stddev, exceeds } = histogram;
console.log(count, min, max, mean, stddev, exceeds, histogram.percentile(50), [...histogram.percentiles]);
console.log(histogram.enable(), histogram.enable());
spin(400);
(async () => {
  await sleep(150);
  console.log('first block seen:', histogram.max > 390e6, 'whole gaps:', histogram.percentile(50) > 18e6);
  spin(400);
  await sleep(50);
  console.log('second block seen:', histogram.max > 390e6, histogram.disable(), histogram.disable());
  histogram.reset();
  console.log(histogram.count);
})();
for (const options of [null, { resolution: 0 }, { resolution: '1' }]) {
  try {
    monitorEventLoopDelay(options);
  } catch (error) {
    console.log(error.code);
  }
}
