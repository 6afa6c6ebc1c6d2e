// Programs stop, repeat and redirect timers by writing to their fields.
// Node 18 and later.
const counts = { idle: 0, callback: 0, repeat: 0, once: 0, replaced: 0, cleared: 0 };
const idle = setInterval(() => (counts.idle++, (idle._idleTimeout = -1)), 1);
const callback = setInterval(() => (counts.callback++, (callback._onTimeout = null)), 1);
const repeat = setTimeout(() => (++counts.repeat < 3 ? (repeat._repeat = 2) : clearTimeout(repeat)), 1);
const once = setInterval(() => (counts.once++, (once._repeat = null)), 1);
setTimeout(() => {}, 1)._onTimeout = () => counts.replaced++;
const cleared = setTimeout(() => {
  counts.cleared++;
  clearTimeout(cleared);
  cleared.refresh();
}, 1);
process.on('exit', () => console.log(counts, repeat._idleTimeout, [idle, callback, repeat, once, cleared].map((timer) => timer._destroyed)));
