// ends: steps
console.log('before');
const text = 'word '.repeat(20000);
for (;;) text.split(' ');
