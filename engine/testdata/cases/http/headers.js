// Headers are joined by name, checked, and fixed once they are sent.
const http = require('http');
const attempt = (f) => { try { f(); } catch (error) { console.log(error.code); } };
const server = http.createServer((req, res) => {
  console.log(req.method, req.url, req.httpVersion, JSON.stringify({ ...req.headers, host: undefined }));
  attempt(() => res.setHeader('a b', 1));
  attempt(() => res.setHeader('a', 'x\r\nInjected: 1'));
  attempt(() => res.setHeader('a', undefined));
  attempt(() => res.writeHead(42));
  res.setHeader('X-Many', ['1', '2']);
  res.setHeader('Set-Cookie', 'k=v');
  res.removeHeader('Date');
  console.log(res.getHeaderNames().join(), res.hasHeader('x-many'), res.headersSent);
  res.writeHead(404, { 'Content-Type': 'text/plain' });
  attempt(() => res.setHeader('late', 1));
  attempt(() => res.write(42));
  res.end();
}).listen(0, '127.0.0.1', () => {
  attempt(() => http.get({ path: '/a b' }));
  attempt(() => http.get('https://127.0.0.1/'));
  const options = { method: 'put', agent: false, headers: { Cookie: ['a=1', 'b=2'], 'X-Two': ['1', '2'] } };
  http.request(`http://me:secret@127.0.0.1:${server.address().port}/a?b=c`, options, (res) => {
    console.log(res.statusCode, res.statusMessage, JSON.stringify(res.headers));
    res.resume();
    server.close();
  }).end();
});
