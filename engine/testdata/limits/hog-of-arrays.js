// ends: memory
console.log('before');
const kept = [];
for (;;) kept.push(new Array(1e6).fill(0));
