// @loopscope client 20ms GET /slow
// @loopscope client 40ms GET /fast
// @loopscope client 260ms GET /fast
const http = require('http');

http.createServer(function handle(req, res) {
  if (req.url === '/slow') {
    const until = Date.now() + 200;
    while (Date.now() < until) {}
  }
  console.log('answered', req.url);
  res.end('ok');
}).listen(3000);
