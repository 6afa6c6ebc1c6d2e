// ends: workers
console.log('before');
for (;;) new (require('worker_threads').Worker)('', { eval: true });
