// A response runs in the async context of its own request, also on a reused or waited-for socket.
const http = require('http');
const { AsyncLocalStorage } = require('async_hooks');
const storage = new AsyncLocalStorage();
const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((req, res) => res.end('x')).listen(0, '127.0.0.1', async () => {
  const get = (name) => storage.run(name, () => new Promise((resolve) => {
    http.get({ host: '127.0.0.1', port: server.address().port, agent }, (res) => {
      console.log('response', storage.getStore());
      res.resume().on('end', () => { console.log('end', storage.getStore()); setImmediate(resolve); });
    });
  }));
  await Promise.all([get('first'), get('queued')]);
  await get('reused');
  agent.destroy();
  server.close();
});
