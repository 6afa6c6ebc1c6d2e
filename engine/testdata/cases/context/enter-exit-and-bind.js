// enterWith lasts for the rest of the callback and what it schedules; bind and snapshot carry a store by hand.
// Node 18 and later.
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const [one, other] = [new AsyncLocalStorage(), new AsyncLocalStorage()];
const show = (name) => console.log(name, one.getStore(), other.getStore());
setImmediate(() => {
  one.enterWith('entered');
  process.nextTick(show, 'tick');
  other.run('inner', () => {
    show('nested');
    one.exit(() => show('exited'));
  });
});
setImmediate(() => show('next callback'));
const [bound, snapshot, resource] = one.run('kept', () => [AsyncLocalStorage.bind(show), AsyncLocalStorage.snapshot(), new AsyncResource('Job')]);
bound('bound');
snapshot(show, 'snapshot');
resource.runInAsyncScope(show, null, 'resource');
try {
  one.run('thrown', () => {
    throw new Error();
  });
} catch {
  show('after a throw');
}
one.run('outer', () => {
  one.run('inner', () => other.enterWith('leaks'));
  show('after run');
});
