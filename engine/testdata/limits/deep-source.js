// ends: RangeError
console.log('before');
try {
  eval('['.repeat(100000) + ']'.repeat(100000));
} catch (error) {
  console.log(error.name);
}
