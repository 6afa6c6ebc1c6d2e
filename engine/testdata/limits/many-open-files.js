// ends: handles
console.log('before');
for (;;) require('fs').openSync(__filename);
