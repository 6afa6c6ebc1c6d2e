// A signal aborts once, its followers after it, and a timeout signal does not keep the loop alive.
const controller = new AbortController();
const { signal } = controller;
const any = AbortSignal.any([signal, AbortSignal.timeout(60_000)]);
any.onabort = () => console.log('follower', any.reason === signal.reason);
signal.onabort = () => console.log('replaced');
signal.addEventListener('abort', (event) => console.log('listener', event.isTrusted, any.aborted));
signal.onabort = () => console.log('handler keeps its place');
console.log(controller, { deep: { deeper: { signal } } });
controller.abort();
controller.abort('again');

const { reason } = signal;
console.log(reason.name, reason.code, reason.message, reason instanceof Error, Object.keys(reason), `${reason}`, DOMException.DATA_CLONE_ERR);
reason.stack = reason.stack.split('\n')[0];
console.log(reason);
AbortSignal.timeout(10).onabort = (event) => console.log(event.target.reason.name, event.target.reason.code);
setTimeout(() => console.log('end'), 60);
