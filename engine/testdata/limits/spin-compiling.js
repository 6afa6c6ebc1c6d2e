// ends: steps
console.log('before');
for (let i = 0; ; i++) new Function('return ' + i)();
