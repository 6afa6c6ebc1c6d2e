// ends: steps
console.log('before');
process.on('exit', () => { for (;;); });
