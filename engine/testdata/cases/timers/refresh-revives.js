// refresh() restarts a timer that has fired, also from its own callback, but never one that was cleared.
// Node 18 and later.
let runs = 0;
const timer = setTimeout(() => {
  console.log('run', ++runs, timer._destroyed);
  if (runs === 1) timer.refresh();
  if (runs === 2) setImmediate(() => console.log(timer._destroyed, timer.refresh()._destroyed));
  if (runs === 3) setImmediate(() => (clearTimeout(timer), timer.refresh()));
}, 1);
const cleared = setTimeout(() => console.log('never'), 1);
clearTimeout(cleared);
cleared.refresh();
