// ends: steps
console.log('before');
for (;;) require('crypto').createHash('sha256').update('text').digest('hex');
