// Only the last promise of a chain is reported, once for each branch, and a combinator handles its members.
process.on('unhandledRejection', (reason, promise) => console.log(reason, names.get(promise)));
const root = Promise.reject('root');
const names = new Map([
  [root.then(() => {}).then(() => {}), 'long branch'],
  [root.finally(() => {}), 'finally'],
  [root.then(() => {}), 'short branch'],
  [Promise.all([Promise.reject('one'), Promise.reject('two')]), 'all'],
  [Promise.race([1, Promise.reject('loser')]), 'race'],
  [(async () => await Promise.reject('awaited'))(), 'async'],
]);
