const { Worker, isMainThread, parentPort } =
  require('worker_threads');

if (isMainThread) {
  const beat = setInterval(function pulse() {
    console.log('main is free');
  }, 50);
  const worker = new Worker(__filename);
  worker.on('message', (text) => {
    console.log(text);
    clearInterval(beat);
  });
} else {
  const until = Date.now() + 180;
  while (Date.now() < until) {}
  parentPort.postMessage('worker is done');
}
