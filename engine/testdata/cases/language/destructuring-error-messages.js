// Taking apart what is not there names the property and the value.
const attempt = (f) => { try { f(); } catch (e) { console.log(e.name + ': ' + e.message); } };
const nothing = null, o = {};
attempt(() => { const { a } = nothing; });
attempt(() => { const { a: b, c } = o.missing; });
attempt(() => { const { a, ...rest } = nothing; });
attempt(() => (([a]) => a)());
attempt(() => o?.a());
attempt(() => new Map(5));
attempt(() => Array.from(undefined));
const self = Promise.resolve().then(() => self);
self.catch((e) => console.log(e.message));
Promise.all(5).catch((e) => console.log(e.message));
Promise.all().catch((e) => console.log(e.message));
Promise.any([]).catch((e) => console.log(e.message));
(async () => { for await (const x of o); })().catch((e) => console.log(e.message));
