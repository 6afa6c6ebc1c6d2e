// ends: steps
console.log('before');
let done = false;
setTimeout(() => { done = true; });
while (!done) {}
