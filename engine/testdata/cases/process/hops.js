// The hop at which each kind of continuation runs. On Node 10 an await of a promise takes three.
let hop = 0;
const step = () => ++hop < 8 && Promise.resolve().then(step) && undefined;
Promise.resolve().then(step);
const at = (name) => () => console.log(name, hop);
const awaiting = async (name, value) => at(name)(await value);
awaiting('await value', 1);
awaiting('await promise', Promise.resolve());
awaiting('await thenable', { then: (resolve) => resolve() });
(async () => Promise.resolve())().then(at('async returns promise'));
Promise.resolve().finally(() => {}).then(at('after finally'));
Promise.resolve().then(() => process.nextTick(at('tick from a microtask')));
