// A fetch straight after another opens a second connection; redirects are followed, and a 303 turns into a GET.
const http = require('http');
const server = http.createServer(async (req, res) => {
  let body = '';
  for await (const chunk of req) body += chunk;
  console.log(req.method, req.url, body, req.headers['content-type'], req.headers['content-length']);
  if (req.url === '/old') res.writeHead(303, { location: '/new' });
  res.end('{"a":1}');
}).listen(0, '127.0.0.1', async () => {
  const base = `http://127.0.0.1:${server.address().port}`;
  const count = () => console.log('connection');
  server.on('connection', count);
  for (const path of ['/1', '/2', '/3']) console.log(await (await fetch(base + path)).json());
  server.off('connection', count);
  const moved = await fetch(`${base}/old`, { method: 'post', body: new URLSearchParams({ q: 'x y' }) });
  console.log(moved.status, moved.redirected, moved.url.slice(base.length), (await moved.arrayBuffer()).byteLength);
  await moved.text().catch((error) => console.log(error.name));
  console.log((await fetch(`${base}/old`, { redirect: 'manual' })).status);
  server.closeAllConnections();
  server.close();
});
