// A Worker can start Workers, and takes them with it when it exits.
// Node 18 and later.
const { Worker, parentPort, workerData: depth, threadId, getEnvironmentData, setEnvironmentData } = require('worker_threads');
if (!depth) setEnvironmentData('inherited', 'from main');
if (depth === 2) {
  parentPort.postMessage([threadId, getEnvironmentData('inherited')]);
  setInterval(() => {}, 1000);
} else {
  const child = new Worker(__filename, { workerData: depth + 1 });
  child.on('exit', (code) => console.log('exit', depth, code));
  child.on('message', (path) => {
    if (!depth) return console.log(path);
    parentPort.postMessage([threadId, ...path]);
    process.exit(2);
  });
}
