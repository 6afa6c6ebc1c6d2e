// An unhandled rejection ends the process before any timer; Node 10 only warns.
process.on('warning', (warning) => console.log(warning.name, warning.message.split('\n')[0]));
process.on('exit', (code) => console.log('exit', code));
setImmediate(() => console.log('immediate'));
Promise.reject(new Error('lost'));
