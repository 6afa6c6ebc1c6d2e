// A Worker's sockets close when it ends: its peers are told, and its port is free again.
const net = require('net');
const { Worker } = require('worker_threads');
const worker = new Worker(`
  require('net').createServer((socket) => socket.write('hi'))
    .listen(0, '127.0.0.1', function () { require('worker_threads').parentPort.postMessage(this.address().port); });
`, { eval: true });
worker.on('message', (port) => {
  let stopped;
  net.connect(port, '127.0.0.1').on('data', (data) => { console.log(String(data)); stopped = worker.terminate(); }).on('close', async () => {
    await stopped;
    net.createServer().listen(port, '127.0.0.1', function () { console.log('port is free'); this.close(); });
  });
});
