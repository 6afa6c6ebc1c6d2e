// fetch rejects for an abort or a lost connection, and a body can fail after the head has come.
const http = require('http');
const server = http.createServer((req, res) => {
  if (req.url === '/drop') req.socket.destroy();
  if (req.url === '/half') res.write('x', () => setTimeout(() => res.destroy(), 40));
}).listen(0, '127.0.0.1', async () => {
  const base = `http://127.0.0.1:${server.address().port}`;
  const report = (error) => console.log(error.name, error.message, error.cause && error.cause.code);
  await fetch(`${base}/drop`).catch(report);
  await (await fetch(`${base}/half`)).text().catch(report);
  await fetch(`${base}/never`, { signal: AbortSignal.timeout(50) }).catch((error) => console.log(error.name));
  await fetch(base, { signal: AbortSignal.abort() }).catch((error) => console.log(error.name));
  await fetch('/relative').catch(report);
  await fetch(base, { body: 'x' }).catch(report);
  server.closeAllConnections();
  await new Promise((resolve) => server.close(resolve));
  await new Promise((resolve) => setTimeout(resolve, 30));
  await fetch(base).catch(report);
});
