// ends: RangeError
console.log('before');
try {
  (function down() { [1].map(down); })();
} catch (error) {
  console.log(error.name);
}
