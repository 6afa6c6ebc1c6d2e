// ends: RangeError
console.log('before');
try {
  let value = [];
  for (let i = 0; i < 100000; i++) value = [value];
  JSON.stringify(value);
} catch (error) {
  console.log(error.name);
}
