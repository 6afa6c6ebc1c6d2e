// A domain takes the exceptions of callbacks that were scheduled inside it, and no others.
// Node 18 and later.
const domain = require('domain');
const named = (name) =>
  Object.assign(domain.create(), { name }).on('error', (error) => {
    console.log(name, 'took', error.message, error.domainThrown, error.domain && error.domain.name, process.domain && process.domain.name);
    if (name === 'inner') throw new Error('from the inner listener');
  });
const fail = (message) => () => {
  throw new Error(message);
};
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
console.log(process.domain);
const [first, outer, inner] = ['first', 'outer', 'inner'].map(named);
first.run(() => {
  console.log(process.domain === first, domain.active === first);
  process.nextTick(fail('tick'));
  setImmediate(fail('immediate'));
});
setImmediate(fail('outside'));
setImmediate(() => outer.run(() => inner.run(fail('nested'))));
setImmediate(() => {
  console.log('afterwards', Boolean(process.domain));
  first.run(() => require('fs').stat('.', fail('stat')));
});
