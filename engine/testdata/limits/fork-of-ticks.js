// ends: steps
console.log('before');
(function twice() { process.nextTick(twice); process.nextTick(twice); })();
