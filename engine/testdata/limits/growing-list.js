// ends: steps
console.log('before');
const list = [];
for (let i = 0; ; i++) list.push(i);
