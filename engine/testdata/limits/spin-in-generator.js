// ends: steps
console.log('before');
function* naturals() { for (let n = 0; ; ) yield n++; }
for (const n of naturals());
