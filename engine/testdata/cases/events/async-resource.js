// An EventEmitterAsyncResource runs listeners in the context where it was made; a plain emitter, in the caller's.
const { EventEmitter, EventEmitterAsyncResource } = require('events');
const storage = new (require('async_hooks').AsyncLocalStorage)();
const emitters = storage.run('maker', () => [new EventEmitterAsyncResource({ name: 'Queue' }), new EventEmitter()]);
for (const emitter of emitters) {
  emitter.on('x', (value) => console.log(storage.getStore(), value));
  console.log(storage.run('caller', () => emitter.emit('x', 1)));
}
console.log(emitters[0].asyncResource.eventEmitter === emitters[0]);
