// ends: steps
console.log('before');
(async () => { for (;;) await null; })();
