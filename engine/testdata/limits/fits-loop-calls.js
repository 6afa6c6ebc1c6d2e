// ends: done
console.log('before');
const list = [];
for (let i = 0; i < 2e6; i++) list.push(i * 2);
