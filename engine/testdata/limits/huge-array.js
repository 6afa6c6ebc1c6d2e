// ends: memory
console.log('before');
new Array(1e9).fill(0);
