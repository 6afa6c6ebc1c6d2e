// The engine's events go through process.emit, which a program may wrap.
const { emit } = process;
process.emit = function (name, ...args) {
  if (name !== 'newListener') console.log(name, args.length);
  return name === 'unhandledRejection' || name === 'uncaughtException' || emit.call(this, name, ...args);
};
Promise.reject(new Error('taken'));
setImmediate(() => {
  throw new Error('taken');
});
