// Listeners run in list order, from a copy of the list, and changes to it are announced.
const EventEmitter = require('events');
const emitter = new EventEmitter();
console.log(emitter);
emitter.on('removeListener', (name, listener) => console.log('removed', name, listener.name));
emitter.on('newListener', (name, listener) => console.log('adding', name, listener.name, emitter.listenerCount(name)));
const a = () => { console.log('a'); emitter.off('x', b); };
const b = () => console.log('b');
const c = function () { console.log('c', this === emitter); };
emitter.on('x', a).on('x', b).prependOnceListener('x', c);
console.log(emitter.listeners('x'), emitter.rawListeners('x')[0].listener, emitter.listenerCount('x', c), emitter._eventsCount);
console.log(emitter.rawListeners('x')[0]);
console.log(emitter.emit('x'), emitter.emit('x'), emitter.emit('y'), emitter._events.x);
emitter.once('z', b).on('z', c).removeAllListeners();
console.log(emitter.eventNames(), emitter._events);

function Legacy() { EventEmitter.call(this); }
Legacy.prototype = new EventEmitter();
console.log(new Legacy().on('x', a)._events === new Legacy()._events, Object.create(EventEmitter.prototype).emit('x'));
