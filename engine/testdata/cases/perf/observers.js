// Observers get their entries together, in an immediate.
// Node 18 and later.
const { PerformanceObserver, createHistogram } = require('perf_hooks');
setImmediate(() => console.log('earlier immediate'));
new PerformanceObserver((list, observer) => {
  console.log(list.getEntries().map((entry) => `${entry.entryType} ${entry.name}`));
  observer.disconnect();
}).observe({ entryTypes: ['mark', 'measure', 'function'] });
console.log(performance.mark('a', { startTime: 0, detail: { step: 1 } }));
performance.mark('b', { startTime: 0.001 });
console.log(performance.measure('a to b', 'a', 'b'));
console.log(JSON.stringify(performance.measure('fixed', { start: 2, duration: 5 })));
performance.timerify(function work() {})();
setImmediate(() => console.log('later immediate'));
for (const act of [() => performance.measure('m', 'missing'), () => performance.mark('m', { startTime: -1 }), () => new PerformanceObserver()]) {
  try {
    act();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
const histogram = createHistogram();
for (const value of [1, 5, 5000, 123456]) histogram.record(value);
console.log(histogram.min, histogram.max, histogram.mean, histogram.percentile(75), [...histogram.percentiles]);
