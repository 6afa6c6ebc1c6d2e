// ends: done
console.log('before');
for (let i = 0; i < 10000; i++) require('fs').stat('.', () => {});
