// Threads see one SharedArrayBuffer: atomic adds are never lost, and a spin or a wait sees another thread's store.
// Node 18 and later.
const { Worker, isMainThread, workerData } = require('worker_threads');
const [COUNT, GO, DONE] = [0, 1, 2];
if (isMainThread) {
  const cells = new Int32Array(new SharedArrayBuffer(12));
  console.log(cells.buffer, cells.buffer instanceof ArrayBuffer, require('util').types.isSharedArrayBuffer(cells.buffer));
  console.log(Atomics.wait(cells, GO, 5), Atomics.wait(cells, GO, 0, 5), Atomics.notify(cells, GO));
  for (let i = 0; i < 2; i++) new Worker(__filename, { workerData: cells });
  Atomics.store(cells, GO, 1);
  Atomics.notify(cells, GO);
  while (Atomics.load(cells, DONE) < 2);
  console.log(cells, Atomics.compareExchange(cells, DONE, 2, 7), Atomics.exchange(cells, DONE, 0));
} else {
  Atomics.wait(workerData, GO, 0);
  for (let i = 0; i < 1000; i++) Atomics.add(workerData, COUNT, 1);
  Atomics.add(workerData, DONE, 1);
}
