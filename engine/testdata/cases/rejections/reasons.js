// With no listener, a reason that is not an error is wrapped in one, without running any of its code.
// Node 18 and later.
process.on('uncaughtException', (error, origin) => console.log(origin, error.name, error.code, String(error.message).replace(/.*\(\)\. /, '')));
const fail = () => console.log('trap ran');
class Named {}
const reasons = [undefined, null, 42, -0, 10n, 'text', Symbol('why'), {}, { toString: fail }, new Named(), Object.create(null), [1, 2], new Map(), /a/];
reasons.push(function named() {}, new Date(0), { stack: 'own', name: 'Like' }, new TypeError('real'), { name: 'N', message: 'm' }, Promise.resolve());
for (const reason of reasons) Promise.reject(reason);
