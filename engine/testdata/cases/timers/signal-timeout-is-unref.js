// AbortSignal.timeout is an unref'd timer: it fires only while something else keeps the loop alive.
// Node 18 and later.
const early = AbortSignal.timeout(10);
early.onabort = () => console.log(early.reason.name, early.reason.message);
AbortSignal.timeout(60000).onabort = () => console.log('never');
setTimeout(() => console.log('timer'), 100);
