// events.on buffers what is not read yet, pauses a fast emitter, and removes its listeners at the end.
const events = require('events');
const emitter = Object.assign(new events(), { pause: () => console.log('pause'), resume: () => console.log('resume') });
const iterator = events.on(emitter, 'data', { highWaterMark: 2 });
for (const n of [1, 2, 3]) emitter.emit('data', n, 'extra');
emitter.emit('error', new Error('broken'));
(async () => {
  try {
    for await (const args of iterator) console.log(args);
  } catch (error) {
    console.log(error.message, emitter.eventNames(), await iterator.next());
  }
})();
