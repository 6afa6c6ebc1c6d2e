// ends: steps
console.log('before');
const kept = [];
for (;;) kept.push({ at: kept.length });
