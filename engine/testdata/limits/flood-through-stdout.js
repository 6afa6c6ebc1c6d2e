// ends: steps
console.log('before');
for (;;) process.stdout.write('.');
