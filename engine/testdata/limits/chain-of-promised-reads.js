// ends: steps
console.log('before');
(async () => { for (;;) await require('fs/promises').readFile(__filename); })();
