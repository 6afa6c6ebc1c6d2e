// ends: steps
console.log('before');
(function again() { require('fs').readFile(__filename, again); })();
