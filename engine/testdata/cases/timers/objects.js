// Timeout and Immediate objects show their state, as programs that print one expect.
// Node 18 and later.
const { inspect } = require('util');
const show = (value) => console.log(inspect(value).replace(/(_idleStart: |_id_symbol\)\]?: |triggerId\)\]?: |asyncId\)\]?: )\d+/g, '$1N'));
const timeout = setTimeout(function later() {
  show(this);
  setImmediate(() => show(timeout));
}, 50, 'argument');
const sibling = setTimeout(() => {}, 50);
show(sibling);
clearTimeout(sibling);
show(timeout);
const interval = setInterval(() => {}, 1000).unref();
show(interval);
clearInterval(interval);
show(interval);
show({ nested: { interval } });
const immediate = setImmediate(function soon() {
  console.log(this.hasRef(), this._destroyed);
});
show(immediate);
clearImmediate(immediate);
show(immediate);
console.log(immediate.hasRef(), immediate.ref().hasRef());
for (const object of [timeout, immediate]) {
  console.log(Object.getOwnPropertyNames(Object.getPrototypeOf(object)), Object.getOwnPropertyNames(object.constructor).sort());
}
