// ends: steps
console.log('before');
const server = require('http').createServer((request, response) => response.end('ok')).listen(0, async () => {
  for (;;) await (await fetch(`http://localhost:${server.address().port}`)).text();
});
