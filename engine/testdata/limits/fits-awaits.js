// ends: done
console.log('before');
(async () => { for (let i = 0; i < 200000; i++) await null; })();
