// ends: steps
console.log('before');
for (;;) setTimeout(() => {}, 1000);
