// ends: steps
console.log('before');
setInterval(() => console.log('at', new Date().toISOString(), { up: true }), 1000);
