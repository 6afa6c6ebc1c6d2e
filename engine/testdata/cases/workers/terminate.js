// terminate() stops a Worker wherever it is, with code 1; one that has not started gives 0.
// Node 18 and later.
const { Worker } = require('worker_threads');
const { once } = require('events');
const ready = "const { parentPort } = require('worker_threads'); process.on('exit', () => parentPort.postMessage('never')); parentPort.postMessage(0);";
(async () => {
  for (const body of ['for (;;);', 'setInterval(() => {}, 1000)', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)', '(function again() { process.nextTick(again) })()']) {
    const worker = new Worker(ready + body, { eval: true });
    await once(worker, 'message');
    worker.on('message', console.log).on('exit', (code) => console.log('exit', code));
    console.log('resolved', await Promise.all([worker.terminate(), worker.terminate()]));
  }
  const early = new Worker('console.log("never")', { eval: true });
  early.on('online', () => console.log('never'));
  console.log('before start', await early.terminate());
})();
