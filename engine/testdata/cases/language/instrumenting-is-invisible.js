// Counting steps shows in no name, source text, directive or global.
function plain(a, b = Math.max(1, 2)) { for (;;) break; }
const arrow = (x) => x * 2, stream = async function* () { yield import('fs'); };
class Box { size = Math.min(1, 2); open = () => 1; static async *each() {} async *#own() { yield 1; } own() { return this.#own; } }
const tools = { async *method() {}, value: async function* () {}, ['computed' + 1]: async function* () {} };
for (const f of [plain, arrow, stream, Box, Box.each, new Box().open, new Box().own(), tools.method, tools.value, tools.computed1]) {
  console.log(f.name, f.length, f.constructor.name, String(f));
}
console.log((function () { 'use strict'; return this; })(), typeof GoError);
console.log(String(new Function('a', 'b', 'while (a < b) a++; return a')), new Function('a', 'b', 'while (a < b) a++; return a')(0, 1e9));
let local = 0;
console.log(eval('for (let i = 0; i < 3; i++) if (i) local++; else local += 10; local'), (0, eval)('typeof local'));
console.log(eval('if (!local) while (false); else "else"'), Object.getOwnPropertyNames(globalThis).filter((name) => /loopscope|%/.test(name)));
outer: for (let i = 0; i < 3; i++) { inner: for (;;) { if (i === 1) continue outer; if (i === 2) break outer; break inner; } console.log(i); }
console.log(stream(), stream, Object.prototype.toString.call(stream()));
console.log([1, tools.absent?.(...[]), tools.absent?.x(...[1]).y(...[2]), Math?.max(...[1, 2])]);
function Maker() { console.log(new.target === Maker, called(), (() => new.target === Maker)()); }
function called() { return new.target; }
new Maker(); Maker(); Reflect.construct(Maker, []);
