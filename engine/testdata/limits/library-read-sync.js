// ends: steps
console.log('before');
for (;;) require('fs').readFileSync(__filename);
