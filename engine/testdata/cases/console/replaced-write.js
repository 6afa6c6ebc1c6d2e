// The console writes through process.stdout.write, and its other methods print through console.log.
const write = process.stdout.write;
process.stdout.write = (text) => write.call(process.stdout, `> ${text}`);
console.log('caught');
process.stdout.write = write;

const { log } = console;
console.log = (...args) => log('log:', ...args);
console.count();
console.group('heading');
console.info('two\nlines', { a: 1 });
console.groupEnd();
console.dir({ a: { b: {} } }, { depth: 0 });
Promise.resolve('unbound').then(log);
