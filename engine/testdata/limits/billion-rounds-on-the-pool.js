// ends: steps
console.log('before');
require('crypto').pbkdf2('secret', 'salt', 1e9, 64, 'sha512', () => {});
