// ends: RangeError
console.log('before');
try {
  (function down() { down(); })();
} catch (error) {
  console.log(error.name);
}
