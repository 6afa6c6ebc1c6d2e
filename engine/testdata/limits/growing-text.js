// ends: steps
console.log('before');
let text = '';
for (;;) text += 'some more';
