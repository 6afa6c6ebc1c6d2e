// ends: steps
console.log('before');
const emitter = new (require('events'))().on('x', () => {});
for (;;) emitter.emit('x', 1);
