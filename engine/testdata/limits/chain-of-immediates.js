// ends: steps
console.log('before');
(function again() { setImmediate(again); })();
