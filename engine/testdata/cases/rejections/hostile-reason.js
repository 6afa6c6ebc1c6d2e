// A listener gets the reason untouched.
const hostile = new Proxy({}, new Proxy({}, { get: (_, trap) => () => console.log('trap', trap) }));
process.on('unhandledRejection', (reason) => console.log(reason === hostile));
Promise.reject(hostile);
