// ends: steps
console.log('before');
let values = [0];
for (;;) values = values.concat(values);
