// ends: RangeError
console.log('before');
try {
  let value = [];
  for (let i = 0; i < 100000; i++) value = [value];
  structuredClone(value);
} catch (error) {
  console.log(error.name);
}
