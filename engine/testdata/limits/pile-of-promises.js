// ends: steps
console.log('before');
for (;;) Promise.resolve().then(() => {});
