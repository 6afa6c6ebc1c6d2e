// ends: steps
console.log('before');
new (require('worker_threads').Worker)('for (;;);', { eval: true });
