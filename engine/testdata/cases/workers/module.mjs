// A Worker can be an ES module, whose unsettled top-level await gives code 13.
// Node 18 and later.
import { once } from 'node:events';
import { Worker, isMainThread, parentPort } from 'node:worker_threads';

if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url));
  worker.on('message', console.log);
  console.log(await once(worker, 'exit'));
} else {
  process.nextTick(() => parentPort.postMessage('tick'));
  await 0;
  parentPort.postMessage('after await');
  await new Promise(() => {});
}
