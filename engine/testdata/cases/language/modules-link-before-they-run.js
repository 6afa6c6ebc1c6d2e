// ES modules have live bindings and hoisted functions, and fail at link time for a missing name.
const fs = require('fs');
const files = {
  'counter.mjs': `export let count = 0; export function add() { count++; return this; } export const { x, y: [z = 3] } = { x: 1, y: [] };
    export default function () { return 'unnamed'; } const hidden = 4; export { hidden as 'with space', hidden as if };`,
  'even.mjs': `import { odd, early } from './odd.mjs'; export function even(n) { return n === 0 || odd(n - 1); } export let late = 1;
    export async function* stream() { yield 'hoisted'; } console.log(await early);`,
  'odd.mjs': `import { even, late, stream } from './even.mjs'; export const odd = (n) => n !== 0 && even(n - 1); export const early = stream().next();
    console.log(even(0)); try { late; } catch (error) { console.log(error.message); }`,
  'all.mjs': `export * from './counter.mjs'; export * as counter from './counter.mjs'; export { default as first } from './counter.mjs'; export default class {}`,
  'arrow.mjs': 'export default () => import.meta.url.endsWith("/arrow.mjs")\n',
  'old.cjs': 'console.log("old runs in order"); exports.named = 5;',
  'data.json': '[1]',
  'user.mjs': `import unnamed, { count, add, if as four } from './counter.mjs'
    import * as all from './all.mjs'; import arrow from './arrow.mjs'; import old, { named } from './old.cjs'; import data from './data.json' with { type: 'json' };
    import { even } from './even.mjs'; import events, { once } from 'node:events'; import { createRequire } from 'module';
    console.log(add(), count, all.count, { count }, four, unnamed.name, String(unnamed), all.default.name, arrow.name, arrow(), old, named, data, even(4));
    console.log(Object.keys(all), { ...all.counter }, once === events.once, createRequire(import.meta.url)('./old.cjs') === old, this, typeof require);
    try { count = 1; } catch (error) { console.log(error.message); }
    (function (count) { console.log(count); })('shadowed');`,
  'missing.mjs': `import { nothing } from './counter.mjs'; console.log('never');`,
  'types.mjs': `import { IntervalHistogram } from 'perf_hooks';`,
  'throws.mjs': 'console.log("once"); throw new Error("kept");',
  'detected.js': 'export const format = "module";',
};
for (const name in files) fs.writeFileSync(name, files[name]);
(async () => {
  for (const id of ['./user.mjs', './missing.mjs', './types.mjs', './throws.mjs', './throws.mjs', './absent.mjs', './counter', './data.json', 'express', 'node:absent']) {
    await import(id).catch((error) => console.log(error.name, error.code ?? error.message));
  }
  console.log(require('./detected.js').format, (await import('./counter.mjs')).count);
  try { require('./even.mjs'); } catch (error) { console.log(error.code); }
})();
