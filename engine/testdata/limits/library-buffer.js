// ends: steps
console.log('before');
for (;;) Buffer.from('some text').toString('base64');
