// Wrong arguments, unheard errors and too many listeners are reported in Node's words.
const events = require('events');
const emitter = new events();
for (const attempt of [
  () => emitter.on('x'),
  () => emitter.once('x', {}),
  () => emitter.off('x', 'a string that is too long to be shown in full'),
  () => emitter.setMaxListeners(-1),
  () => emitter.setMaxListeners('1'),
  () => (events.defaultMaxListeners = NaN),
  () => new events({ captureRejections: 1 }),
  () => events.getEventListeners(1n, 'x'),
  () => events.setMaxListeners(1, {}),
  () => events.getMaxListeners(null),
  () => events.addAbortListener({}, () => {}),
  () => events.on(emitter, 'x', null),
  () => events.on(emitter, 'x', { signal: 1 }),
  () => events.on(emitter, 'x', { highWaterMark: 0 }),
  () => new events.EventEmitterAsyncResource(),
  () => emitter.emit('error'),
  () => emitter.emit('error', { reason: 'text' }),
]) {
  try {
    attempt();
  } catch (error) {
    console.log(String(error), Object.keys(error));
  }
}
process.on('warning', (warning) => console.log(warning.name, warning.message, warning.count, warning.type));
emitter.setMaxListeners(1);
for (let i = 0; i < 3; i++) emitter.on('x', () => {});
