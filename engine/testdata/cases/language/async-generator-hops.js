// Each version takes its own number of hops in async generators, yield* and for await.
let hop = 0;
(function count() { if (++hop < 80) Promise.resolve().then(count); })();
const log = (label) => (value) => console.log(`${hop} ${label} ${JSON.stringify(value)}`);
const rejected = Promise.reject('no');
rejected.catch(() => {});
function* numbers() { try { yield Promise.resolve(1); yield 2; } finally { log('numbers closed')(); } }
async function* inner() { try { log('inner got')(yield 'a'); } finally { await null; log('inner closed')(); } }
async function* outer() { yield* inner(); yield* numbers(); return Promise.resolve('end'); }
const drive = (name, ...requests) => {
  const generator = outer();
  for (const [method, value] of requests) generator[method](value).then(log(name), log(`${name} threw`));
};
drive('whole', ['next'], ['next', 'b'], ['next'], ['next'], ['next']);
drive('returned', ['next'], ['return', Promise.resolve('r')], ['next']);
drive('thrown', ['next'], ['throw', 't'], ['next']);
drive('unstarted', ['return', 'r'], ['throw', 't']);
drive('rejected return', ['next'], ['return', rejected]);
(async () => {
  outer: for (const round of [1, 2]) for await (const value of outer()) { log('loop')(value); if (value === round) continue outer; }
  try { for await (const value of inner()) throw value; } catch (error) { log('caught')(error); }
})();
