// timers/promises rejects, and never throws, for a bad argument.
// Node 18 and later.
const { setTimeout, setImmediate, setInterval, scheduler } = require('timers/promises');
const { promisify } = require('util');
const report = (name, promise) =>
  promise.then(
    (value) => console.log(name, 'gives', value),
    (error) => console.log(name, error.name, error.code, error.message, error.cause),
  );
(async () => {
  console.log(promisify(globalThis.setTimeout) === setTimeout, promisify(globalThis.setImmediate) === setImmediate);
  console.log(setTimeout.length, setImmediate.length, setInterval.length, Object.keys(require('timers/promises')));
  for (const options of [null, 1, { signal: null }, { signal: {} }, { ref: 1 }, { signal: AbortSignal.abort('why') }]) {
    await report('timeout', setTimeout(1, 'value', options));
    await report('immediate', setImmediate('value', options));
    await report('interval', setInterval(1, 'value', options).next());
  }
  for (const delay of ['1', null, {}, undefined]) await report('delay', setTimeout(delay, 'value'));
  await report('wait', scheduler.wait(1));
  await report('yield', scheduler.yield());
})();
