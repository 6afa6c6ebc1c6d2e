// ends: RangeError
console.log('before');
try {
  'x'.repeat(2 ** 30);
} catch (error) {
  console.log(error.name);
}
