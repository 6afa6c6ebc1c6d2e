// ends: memory
console.log('before');
const kept = [];
for (;;) kept.push(Buffer.alloc(1e7, 1));
