// ends: done
console.log('before');
for (let i = 0; i < 100000; i++) setTimeout(() => {}, i % 100);
