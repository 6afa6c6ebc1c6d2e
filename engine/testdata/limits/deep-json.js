// ends: RangeError
console.log('before');
try {
  JSON.parse('['.repeat(100000) + ']'.repeat(100000));
} catch (error) {
  console.log(error.name);
}
