// ends: steps
console.log('before');
for (;;) require('zlib').gzipSync('text');
