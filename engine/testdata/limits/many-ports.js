// ends: handles
console.log('before');
for (;;) new MessageChannel().port1.on('message', () => {});
