// ends: done
console.log('before');
let left = 200000;
(function again() { if (left--) process.nextTick(again); })();
