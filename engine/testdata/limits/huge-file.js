// ends: files
console.log('before');
const fs = require('fs');
fs.ftruncate(fs.openSync('/tmp/huge', 'w'), 2 ** 40, () => {});
