// ends: steps
console.log('before');
(async () => { for (;;) await new Promise((resolve) => setTimeout(resolve, 10)); })();
