// ends: RangeError
console.log('before');
try {
  ({ get down() { return this.down; } }).down;
} catch (error) {
  console.log(error.name);
}
