// ends: real-time
console.log('before');
/^(a+)+\1b$/.test('a'.repeat(60));
