// A captured rejection is emitted as 'error' in a tick, after the error monitor has seen it.
const events = require('events');
const emitter = new events({ captureRejections: true });
emitter.on('job', async () => { throw new Error('failed'); });
emitter.on('error', (error) => console.log('error', error.message));
emitter.on(events.errorMonitor, (error) => console.log('monitor', error.message));
emitter.emit('job');
Promise.resolve().then().then().then(() => console.log('third microtask'));

const own = new events({ captureRejections: true });
own[Symbol.for('nodejs.rejection')] = (error, name, ...args) => console.log('own handler', error, name, args);
own.on('job', () => Promise.reject('no')).emit('job', 1, 2);
