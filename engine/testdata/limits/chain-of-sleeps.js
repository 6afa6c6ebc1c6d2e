// ends: steps
console.log('before');
const { setTimeout: sleep } = require('timers/promises');
(async () => { for (;;) await sleep(10); })();
