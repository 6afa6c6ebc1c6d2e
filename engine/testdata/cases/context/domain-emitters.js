// A domain takes the unheard errors of its emitters, the errors that it intercepts, and its rejections.
// Node 18 and later.
const EventEmitter = require('events');
const domain = require('domain').create();
domain.on('error', (error) => console.log('took', error.message, Boolean(error.domainEmitter), Boolean(error.domainBound)));
const added = new EventEmitter();
domain.add(added);
console.log(added.emit('error', new Error('added')), added.emit('error'));
const made = domain.run(() => new EventEmitter());
made.on('event', () => console.log('inside', process.domain === domain));
made.emit('event');
made.emit('error', new Error('made inside'));
const intercepted = domain.intercept((value) => console.log('value', value));
intercepted(null, 1);
intercepted(new Error('intercepted'));
domain.remove(added);
console.log(added.domain, domain.members.length);
domain.run(() => Promise.reject(new Error('rejected')));
