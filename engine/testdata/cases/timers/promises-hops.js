// How many microtask hops after an abort each form of timers/promises rejects.
// Node 18 and later.
const timers = require('timers/promises');
let hop = 0;
function countHops() {
  hop = 0;
  const step = () => ++hop < 12 && queueMicrotask(step);
  queueMicrotask(step);
}
async function onAbort(name, start) {
  const controller = new AbortController();
  const promise = start(controller.signal).catch((error) => console.log(name, error.name, 'at hop', hop));
  await timers.setImmediate();
  countHops();
  controller.abort();
  await promise;
  await timers.setImmediate();
}
(async () => {
  await onAbort('timeout', (signal) => timers.setTimeout(60000, 0, { signal }));
  await onAbort('wait', (signal) => timers.scheduler.wait(60000, { signal }));
  await onAbort('interval', (signal) => timers.setInterval(60000, 0, { signal }).next());
  countHops();
  await timers.setTimeout(1, 0, { signal: AbortSignal.abort() }).catch(() => console.log('aborted before, at hop', hop));
})();
