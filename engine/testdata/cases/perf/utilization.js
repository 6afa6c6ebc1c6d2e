// Utilization is zero during the main script, near 0 while the loop waits and near 1 while it computes.
// Node 18 and later.
const { eventLoopUtilization } = require('perf_hooks').performance;
console.log(eventLoopUtilization(), performance.nodeTiming.loopStart);
setTimeout(() => {
  const before = eventLoopUtilization();
  setTimeout(() => {
    const rested = eventLoopUtilization();
    console.log('waiting', eventLoopUtilization(rested, before).utilization < 0.4);
    for (const start = Date.now(); Date.now() - start < 50; );
    const { idle, utilization } = eventLoopUtilization(rested);
    console.log('computing', idle, utilization);
  }, 300);
}, 1);
