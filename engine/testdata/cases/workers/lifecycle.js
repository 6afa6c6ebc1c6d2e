// A Worker's online, message and exit come in that order, and its own process has its own events.
// Node 18 and later.
const { Worker, isMainThread, parentPort, workerData, threadId } = require('worker_threads');
if (isMainThread) {
  process.on('worker', () => console.log('worker event'));
  const worker = new Worker(__filename, { workerData: { n: 20 }, argv: [7], env: { ONLY: 'this' } });
  process.nextTick(() => console.log('tick'));
  console.log(worker.threadId, threadId, parentPort, workerData);
  worker.on('online', () => console.log('online'));
  worker.on('message', (value) => console.log(value));
  worker.on('exit', (code) => {
    console.log('exit', code, worker.threadId);
    worker.postMessage('ignored');
    worker.terminate().then((value) => console.log('terminate gives', value));
  });
  worker.postMessage('sent before it started');
} else {
  const say = (value) => parentPort.postMessage(value);
  say([workerData, threadId, process.argv.slice(2), { ...process.env }, require.main === module]);
  parentPort.once('message', (value) => {
    setTimeout(say, 1, 'timer');
    setImmediate(say, 'immediate');
    Promise.resolve('promise').then(say);
    process.nextTick(say, value);
  });
  process.on('beforeExit', () => say('beforeExit'));
  process.on('exit', () => say('exit event'));
  process.exitCode = 3;
}
