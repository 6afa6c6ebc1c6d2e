// ends: steps
console.log('before');
async function* ones() { for (;;) yield 1; }
(async () => { for await (const one of ones()); })();
