const { pbkdf2 } = require('crypto');
const fs = require('fs');

for (let i = 1; i <= 6; i++) {
  pbkdf2('secret', 'salt', 1e5,
    32, 'sha256', function hashed() {
      console.log(`hash ${i}`);
    });
}

fs.stat(__filename, function statted() {
  console.log('stat, at last');
});
