// ends: done
console.log('before');
let sum = 0;
for (let i = 0; i < 2e6; i++) sum = (sum + Math.sqrt(i)) % 7;
