// ends: RangeError
console.log('before');
try {
  for (let text = 'x'; ; ) text += text;
} catch (error) {
  console.log(error.name);
}
