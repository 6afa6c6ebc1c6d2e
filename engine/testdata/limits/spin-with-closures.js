// ends: steps
console.log('before');
for (let i = 0; ; i++) [1, 2, 3].map((n) => n + i).filter((n) => n % 2);
