// ends: steps
console.log('before');
for (let i = 0; ; i++) console.log('line', i);
