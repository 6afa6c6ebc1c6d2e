// Scheduling reads nothing from a callback, passes every argument as it is, and needs no global.
// Node 18 and later.
'use strict';
const timers = require('timers');
const { nextTick } = process;
const realProcess = process;
const seen = [];
const spy = (name) =>
  new Proxy(
    function (...args) {
      seen.push([name, this?.constructor.name, ...args]);
    },
    { get: (_, key) => void seen.push(['read', key]) },
  );
globalThis.process = {};
delete globalThis.setTimeout;
delete globalThis.setImmediate;
timers.setTimeout(spy('timeout'), 2 ** 40, undefined, null, -0, 1n);
timers.setImmediate(spy('immediate'), [1], undefined);
nextTick(spy('tick'), 1, 2, 3, 4, 5);
queueMicrotask(spy('microtask'), 'dropped');
realProcess.on('warning', (warning) => seen.push([warning.name]));
realProcess.on('exit', () => console.log(seen.sort()));
