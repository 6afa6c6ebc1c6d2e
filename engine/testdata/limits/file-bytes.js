// ends: files
console.log('before');
const block = Buffer.alloc(1 << 20);
for (;;) require('fs').appendFileSync('/tmp/big', block);
