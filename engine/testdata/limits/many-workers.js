// ends: workers
console.log('before');
for (;;) new (require('worker_threads').Worker)('setInterval(() => {}, 1000)', { eval: true });
