// A callback sees the store of the code that registered it, and a listener that of the emitter.
// Node 18 and later.
const { AsyncLocalStorage } = require('async_hooks');
const EventEmitter = require('events');
const storage = new AsyncLocalStorage();
const seen = {};
const note = (name) => () => void (seen[name] = storage.getStore());
let resolve;
const promise = new Promise((settle) => (resolve = settle));
const emitter = new EventEmitter();
const { port1, port2 } = storage.run('channel', () => new MessageChannel());
let timer;
storage.run('registrant', async () => {
  promise.then(note('then'));
  promise.finally(note('finally'));
  process.nextTick(note('tick'));
  queueMicrotask(note('microtask'));
  setImmediate(note('immediate'));
  timer = setTimeout(note('refreshed timer'), 1);
  require('fs').readFile(__filename, note('readFile'));
  emitter.on('event', note('listener'));
  port1.once('message', note('message'));
  await promise;
  note('await')();
  await { then: (next) => next(note('thenable')()) };
  await require('timers/promises').setTimeout(1);
  note('after sleep')();
});
storage.run('resolver', () => {
  resolve();
  timer.refresh();
  emitter.emit('event');
  port2.postMessage(0);
});
process.on('exit', () => console.log(storage.getStore(), Object.entries(seen).sort()));
