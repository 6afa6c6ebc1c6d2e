// ends: steps
console.log('before');
(function again() { process.nextTick(again); })();
