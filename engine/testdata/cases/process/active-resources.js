// getActiveResourcesInfo lists ref'd timers and immediates until they have run.
// Node 18 and later.
const list = (where) => console.log(where, process.getActiveResourcesInfo().filter((name) => /Timeout|Immediate|FSReq/.test(name)));
function inTimer() {
  list('in the timer');
  clearTimeout(this);
  list('cleared');
  setImmediate(() => list('in the immediate'));
  list('immediate set');
}
const timeout = setTimeout(() => {}, 60000);
setInterval(() => {}, 1000).unref();
require('fs').stat('.', () => {
  list('in the callback');
  clearTimeout(timeout);
  setTimeout(inTimer, 1);
});
list('main');
