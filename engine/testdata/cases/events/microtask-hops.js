// Each promise-based helper of the core modules settles after Node's number of microtasks.
const events = require('events');
const assert = require('assert');
const util = require('util');

const aborting = (start) => () => {
  const controller = new AbortController();
  const promise = start(controller.signal);
  controller.abort();
  return promise;
};
const emitting = (name, start) => () => {
  const emitter = new events();
  const promise = start(emitter);
  emitter.emit(name, 1);
  return promise;
};
const subjects = {
  once: emitting('x', (emitter) => events.once(emitter, 'x')),
  'once, error': emitting('error', (emitter) => events.once(emitter, 'x')),
  'once, abort': aborting((signal) => events.once(new events(), 'x', { signal })),
  'once, aborted before': () => events.once(new events(), 'x', { signal: AbortSignal.abort() }),
  on: emitting('x', (emitter) => events.on(emitter, 'x').next()),
  'on, error': emitting('error', (emitter) => events.on(emitter, 'x').next()),
  'on, close': emitting('end', (emitter) => events.on(emitter, 'x', { close: ['end'] }).next()),
  'on, abort': aborting((signal) => events.on(new events(), 'x', { signal }).next()),
  'on, return': () => events.on(new events(), 'x').return(),
  aborted: aborting((signal) => util.aborted(signal, {})),
  'aborted before': () => util.aborted(AbortSignal.abort(), {}),
  promisify: util.promisify((done) => done()),
  rejects: () => assert.rejects(Promise.reject(new Error())),
  doesNotReject: () => assert.doesNotReject(async () => {}),
  'blob.arrayBuffer': () => new Blob(['a']).arrayBuffer(),
  'blob.text': () => new Blob(['a']).text(),
  'blob.bytes': () => new Blob(['a']).bytes(),
  'blob of two parts': () => new Blob(['a', 'b']).arrayBuffer(),
  'empty blob': () => new Blob([]).arrayBuffer(),
};

(function measure([first, ...rest]) {
  if (!first) return;
  const [name, start] = first;
  let hops = 0;
  const count = () => ++hops < 20 && queueMicrotask(count);
  queueMicrotask(count);
  start().then(() => console.log(name, hops), (error) => console.log(name, hops, 'rejected', error.code));
  setImmediate(measure, rest);
})(Object.entries(subjects));
