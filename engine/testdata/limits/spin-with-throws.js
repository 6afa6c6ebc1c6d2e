// ends: steps
console.log('before');
for (;;) { try { throw new Error('again'); } catch {} }
