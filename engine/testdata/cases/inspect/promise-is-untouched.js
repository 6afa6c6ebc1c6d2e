// Printing a promise adds no microtask and does not handle its rejection.
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
const rejected = Promise.reject('no');
const chained = Promise.resolve(1).then((n) => n + 1);
console.log(rejected, chained);
queueMicrotask(() => console.log(chained));
