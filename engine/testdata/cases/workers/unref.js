// An unref'd Worker does not keep the process alive, unless a message listener refs its port again.
// Node 18 and later.
const { Worker } = require('worker_threads');
const source = "setTimeout(() => require('worker_threads').parentPort.postMessage('heard'), 50); setInterval(() => {}, 1000)";
new Worker(source, { eval: true }).on('message', () => {}).on('exit', () => console.log('never')).unref();
const worker = new Worker(source, { eval: true });
worker.unref();
worker.once('message', console.log);
process.on('exit', () => console.log('exit'));
