// A Worker's output goes through its parent's loop, so a blocked parent holds it back. It can also be captured.
// Node 18 and later.
const { Worker, isMainThread, workerData } = require('worker_threads');
if (isMainThread) {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(__filename, { workerData: flag });
  Atomics.wait(flag, 0, 0);
  console.log('parent, after the Worker has printed');
  worker.on('exit', async () => {
    const captured = new Worker('console.log("one"); process.stdout.write("two")', { eval: true, stdout: true });
    let text = '';
    for await (const chunk of captured.stdout) text += chunk;
    console.log(JSON.stringify(text));
  });
} else {
  console.log('worker', 1);
  console.log('worker', 2);
  Atomics.store(workerData, 0, 1);
  Atomics.notify(workerData, 0);
}
