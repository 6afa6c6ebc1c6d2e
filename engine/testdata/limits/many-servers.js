// ends: handles
console.log('before');
for (;;) require('net').createServer().listen(0);
