// ends: steps
console.log('before');
(function again() { queueMicrotask(again); })();
