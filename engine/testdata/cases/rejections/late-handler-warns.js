// A handler that comes after the report gives a warning, unless rejectionHandled has a listener.
process.on('warning', (warning) => console.log(warning.name, warning.message, warning.id));
process.on('unhandledRejection', () => {});
Promise.reject(1).catch(() => {});
const late = Promise.reject(2);
setImmediate(() => late.catch(() => {}));
