// A Worker's error with no listener is an uncaught exception of the parent.
// Node 18 and later.
const { Worker } = require('worker_threads');
process.on('exit', (code) => console.log('process exit', code));
new Worker('throw new Error("unheard")', { eval: true }).on('exit', () => console.log('worker exit'));
