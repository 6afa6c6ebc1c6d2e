// ends: steps
console.log('before');
const value = Array.from({ length: 1000 }, (_, id) => ({ id }));
for (;;) JSON.parse(JSON.stringify(value));
