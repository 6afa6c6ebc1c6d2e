// ends: steps
console.log('before');
const values = Array.from({ length: 100000 }, (_, i) => i);
for (;;) values.indexOf(-1);
