// JSON.parse and JSON.stringify say what is wrong and where, in each version's words.
const texts = [
  '', '{', '[', '[1', '[1,]', '{"a"', '{"a":', '{"a":1', '{"a":1,}', '{a:1}', "{'a':1}", '{"a" 1}', '{"a":1,"b" 2}', '[1 2]', '1 2', '"abc', '"a\nb"', '"\\x"', '"\\u12"',
  '-', '01', '1.', '1e', 'tru', 'trux', 'undefined', '[object Object]', '<!DOCTYPE html><html><body></body></html>',
  '{"name": "a long enough text", "b": nope, "c": "and more text"}', '{"name": "a long enough text", "b": x}', '{\n  "имя": 1,\n  oops\n}', ' [1, {"a": -0.5e+3}, "\\u00e9"] ',
];
for (const text of texts) {
  try { console.log(JSON.stringify(JSON.parse(text))); } catch (e) { console.log(e.name + ': ' + e.message); }
}
const cycle = (value) => { try { JSON.stringify(value); } catch (e) { console.log(e.name + ': ' + e.message); } };
const a = {}; a.self = a; cycle(a);
class Tree {}
const b = { list: [new Tree()] }; b.list[0].root = b; cycle({ top: b });
const c = { p: { q: { r: { s: {} } } } }; c.p.q.r.s.back = c; cycle(c);
const shared = {};
console.log(JSON.stringify([shared, shared, new Date(0)], (key, value) => value, 1));
