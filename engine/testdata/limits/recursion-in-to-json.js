// ends: RangeError
console.log('before');
try {
  const value = { toJSON: () => JSON.stringify(value) };
  JSON.stringify(value);
} catch (error) {
  console.log(error.name);
}
