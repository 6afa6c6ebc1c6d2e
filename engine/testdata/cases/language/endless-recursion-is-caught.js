// Endless recursion is a RangeError that the program can catch, by whatever way it recurses.
const ways = {
  direct() { ways.direct(); },
  getter() { return { get x() { return this.x; } }.x; },
  map() { [1].map(ways.map); },
  replace() { 'a'.replace(/a/, ways.replace); },
  toJSON() { JSON.stringify({ toJSON: ways.toJSON }); },
  parameter(a = ways.parameter()) {},
  pattern({ a = ways.pattern() } = {}) {},
  flat() { const a = []; a[0] = a; a.flat(Infinity); },
  evaluated() { eval('const f = () => [1].map(function () { "use strict"; f(); }); f()'); },
  field() { class A { next = new A(); } new A(); },
  generator() { [...(function* g() { yield* g(); })()]; },
  loop() { for (const x of [1]) ways.loop(); },
  constructed() { new Function('f', 'f(f)')(new Function('f', 'f(f)')); },
  nestedValue() { let deep = []; for (let i = 0; i < 20000; i++) deep = [deep]; JSON.stringify(deep); },
};
for (const name of Object.keys(ways)) {
  try { ways[name](); } catch (error) { console.log(name, error instanceof RangeError, error.message); }
}
const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
console.log(depth(5000));
