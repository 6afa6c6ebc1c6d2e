// ends: steps
console.log('before');
(0, eval)('while (true) {}');
