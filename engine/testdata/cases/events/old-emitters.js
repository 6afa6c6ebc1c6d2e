// A stream whose emitter has no prependListener can still be piped to; listenerCount checks its argument on newer versions.
// Node 18 and later.
const EventEmitter = require('events');
const { Stream } = require('stream');
const [source, destination] = [new Stream(), new Stream()];
Object.assign(destination, { prependListener: undefined, writable: true, write: (chunk) => console.log('written', chunk) });
source.pipe(destination);
source.emit('data', 1);
try {
  console.log(EventEmitter.listenerCount({}, 'event'));
} catch (error) {
  console.log(error.code);
}
