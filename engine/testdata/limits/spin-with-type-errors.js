// ends: steps
console.log('before');
for (;;) { try { null.x; } catch {} }
