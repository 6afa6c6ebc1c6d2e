// ends: memory
console.log('before');
const kept = [];
for (;;) kept.push({ at: kept.length });
