// ends: memory
console.log('before');
Buffer.alloc(2e9);
