// ends: steps
console.log('before');
for (;;) new URL('https://example.org/a/b?c=d');
