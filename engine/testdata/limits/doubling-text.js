// ends: memory
console.log('before');
let text = 'x';
for (;;) text += text;
