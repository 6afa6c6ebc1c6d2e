// ends: steps
console.log('before');
for (;;) setImmediate(() => {});
