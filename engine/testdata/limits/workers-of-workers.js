// ends: workers
console.log('before');
new (require('worker_threads').Worker)(__filename);
