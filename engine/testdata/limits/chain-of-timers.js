// ends: steps
console.log('before');
(function again() { setTimeout(again, 1); })();
