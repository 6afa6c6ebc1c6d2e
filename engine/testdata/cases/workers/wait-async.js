// Atomics.waitAsync settles in the poll phase, and does not keep the loop alive.
// Node 18 and later.
const { Worker } = require('worker_threads');
const cells = new Int32Array(new SharedArrayBuffer(16));
console.log(Atomics.waitAsync(cells, 0, 1), Atomics.waitAsync(cells, 0, 0, 0));
const alive = setInterval(() => {}, 1000);
(async () => {
  await new Promise(setImmediate);
  const own = Atomics.waitAsync(cells, 0, 0);
  console.log(own, Atomics.notify(cells, 0));
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  console.log('own thread', await own.value);
  console.log(await Atomics.waitAsync(cells, 1, 0, 20).value, Atomics.notify(cells, 1));
  const other = Atomics.waitAsync(cells, 2, 0).value;
  new Worker("Atomics.notify(require('worker_threads').workerData, 2)", { eval: true, workerData: cells });
  console.log('other thread', await other);
  Atomics.waitAsync(cells, 3, 0, 60000).value.then(() => console.log('never'));
  clearInterval(alive);
})();
