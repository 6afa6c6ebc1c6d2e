// ends: steps
console.log('before');
for (let i = 0; ; i++) { const point = { x: i, y: [i, i] }; point.name = `p${i}`; }
