// ends: output
console.log('before');
const line = 'x'.repeat(100000);
for (;;) console.log(line);
