// console.table lines up rows of objects, arrays, primitives, maps and sets.
console.table([{ phase: 'timers', runs: 2 }, { phase: '轮询', extra: { a: 1, b: 2, c: 3 } }, 5]);
console.table({ first: [1, [2]], second: ['x'] });
console.table([{ a: 1, b: 2 }], ['b', 'c']);
console.table(new Map([['k', { v: 1 }]]));
console.table(new Set(['only']));
console.table([]);
console.table('not a table');
