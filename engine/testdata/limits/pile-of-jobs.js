// ends: steps
console.log('before');
for (;;) require('fs').stat('.', () => {});
