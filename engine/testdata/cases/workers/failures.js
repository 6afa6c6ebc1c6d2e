// How a Worker's failure reaches its parent, and the code that follows.
// Node 18 and later.
const { Worker } = require('worker_threads');
const run = (source, options = { eval: true }) =>
  new Promise((resolve) => {
    const worker = new Worker(source, options);
    worker.on('message', (value) => console.log('  message', value));
    worker.on('error', (error) => console.log('  error', error instanceof Error ? [error.name, error.constructor.name, error.code, error.message.split(" '")[0]] : error));
    worker.on('exit', (code) => resolve(console.log('exit', code)));
  });
(async () => {
  const say = "const say = (value) => require('worker_threads').parentPort.postMessage(value);";
  await run(`${say} say(1); process.on('exit', say); throw Object.assign(new RangeError('thrown'), { code: 'MINE' })`);
  await run("class Custom extends TypeError { name = 'Custom' }; Promise.reject(new Custom('rejected'))");
  await run('setTimeout(() => { throw { plain: true } })');
  await run(`${say} process.on('uncaughtException', say); setImmediate(() => { throw 'handled' })`);
  await run(`${say} process.on('exit', say); setImmediate(say, 'never'); process.exit(9)`);
  await run('= ;');
  await run('./missing.js', {});
  for (const file of ['bare.js', 42]) await run(file, {}).catch((error) => console.log(error.code));
  await run('', { eval: true, workerData: () => {} }).catch((error) => console.log(error.name));
})();
