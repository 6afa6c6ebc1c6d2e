// The scheduling functions reject what is not a function, and the clearing ones ignore what is not theirs.
// Node 18 and later.
const attempt = (name, act) => {
  try {
    console.log(name, act());
  } catch (error) {
    console.log(name, error.name, error.code, error.message);
  }
};
const schedulers = { setTimeout, setInterval, setImmediate, queueMicrotask, nextTick: process.nextTick };
for (const [name, schedule] of Object.entries(schedulers)) {
  console.log(schedule.name);
  for (const callback of [undefined, null, 'code()', {}, Promise.resolve()]) attempt(name, () => schedule(callback));
}
attempt('symbol delay', () => setTimeout(() => {}, Symbol('delay')));
attempt('bigint delay', () => setTimeout(() => {}, 1n));
for (const clear of [clearTimeout, clearInterval]) {
  for (const stranger of [undefined, null, 0, 12345, 'text', {}, () => {}, true, Symbol('id')]) clear(stranger);
}
for (const stranger of [undefined, null, 0, '']) clearImmediate(stranger);
clearTimeout(setImmediate(() => console.log('clearTimeout leaves an immediate alone')));
const { ref, unref, hasRef, close } = Object.getPrototypeOf(setTimeout(() => {}, 1));
for (const [name, method] of Object.entries({ ref, unref, hasRef, close })) attempt(name, () => typeof method.call({}));
