// A Worker can be a TypeScript file.
// Node 24 and later.
const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');

const square = (value: number): number => value * value;
if (isMainThread) new Worker(__filename, { workerData: 12 }).on('message', (result: number) => console.log(result));
else parentPort.postMessage(square(workerData as number));
