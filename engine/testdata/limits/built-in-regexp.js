// ends: steps
console.log('before');
for (;;) 'some words here'.replace(/(\w+) (\w+)/g, '$2 $1');
