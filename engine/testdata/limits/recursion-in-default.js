// ends: RangeError
console.log('before');
try {
  (function down(a = down()) {})();
} catch (error) {
  console.log(error.name);
}
