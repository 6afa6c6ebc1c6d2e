// Large bodies flow both ways with backpressure, through pipeline and for await.
const http = require('http');
const { PassThrough, pipeline } = require('stream');
const server = http.createServer((req, res) => pipeline(req, new PassThrough(), res, (error) => console.log('server done', error)));
server.listen(0, '127.0.0.1', () => {
  const request = http.request({ host: '127.0.0.1', port: server.address().port, method: 'POST', agent: false }, async (res) => {
    let total = 0;
    for await (const chunk of res) total += chunk.length;
    console.log('echoed', total);
    server.close();
  });
  let left = 40;
  (function pump() {
    while (left-- > 0) if (!request.write(Buffer.alloc(50000))) return request.once('drain', pump);
    request.end();
  })();
});
