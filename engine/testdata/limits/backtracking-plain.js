// ends: real-time
console.log('before');
/^(a+)+$/.test('a'.repeat(60) + '!');
