// ends: RangeError
console.log('before');
try {
  const emitter = new (require('events'))();
  emitter.on('x', () => emitter.emit('x')).emit('x');
} catch (error) {
  console.log(error.name);
}
