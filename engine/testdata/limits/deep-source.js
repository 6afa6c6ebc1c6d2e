// ends: source
console.log('before');
eval('['.repeat(100000) + ']'.repeat(100000));
