// From Node 20 an exit code must be an integer, or a string that is one.
for (const code of [1, '2', '', ' 3 ', '0x4', 'five', 1.5, '1.5', NaN, Infinity, 2 ** 31, true, [], {}, null, -1, undefined]) {
  try {
    process.exitCode = code;
    console.log(code, '->', process.exitCode);
  } catch (error) {
    console.log(code, error.code, error.message);
  }
}
console.log(Reflect.deleteProperty(process, 'exitCode'));
process.on('exit', (code) => console.log('exit', code));
process.exit('6');
