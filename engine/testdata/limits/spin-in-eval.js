// ends: steps
console.log('before');
eval('for (let i = 0; ; ) i++');
