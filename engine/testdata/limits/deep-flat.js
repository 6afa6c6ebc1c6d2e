// ends: RangeError
console.log('before');
try {
  const value = [];
  value.push(value);
  value.flat(Infinity);
} catch (error) {
  console.log(error.name);
}
