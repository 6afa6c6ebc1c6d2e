// ends: steps
console.log('before');
require('crypto').pbkdf2Sync('secret', 'salt', 1e9, 64, 'sha512');
