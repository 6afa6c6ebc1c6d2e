// After a handled throw, the next timer of the same list runs before the thrower's ticks; another list's runs after.
process.on('uncaughtException', (error) => console.log('caught', error.message));
const thrower = (name) => () => {
  process.nextTick(() => console.log(name, 'tick'));
  Promise.resolve().then(() => console.log(name, 'promise'));
  throw new Error(name);
};
setTimeout(thrower('a'), 10);
setTimeout(() => console.log('same list'), 10);
setTimeout(thrower('b'), 200);
setTimeout(() => console.log('other list'), 210);
for (const start = Date.now(); Date.now() - start < 250; );
