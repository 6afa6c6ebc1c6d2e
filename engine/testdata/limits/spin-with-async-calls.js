// ends: steps
console.log('before');
async function nothing() {}
for (;;) nothing();
