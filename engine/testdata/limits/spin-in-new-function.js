// ends: steps
console.log('before');
new Function('while (true) {}')();
