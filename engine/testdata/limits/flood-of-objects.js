// ends: steps
console.log('before');
for (let id = 0; ; id++) console.log({ id, tags: ['a', 'b'], nested: { ok: true } });
