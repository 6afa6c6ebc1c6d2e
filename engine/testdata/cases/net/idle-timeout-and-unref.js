// A timeout only notifies, activity postpones it, and unref'd sockets let the program end.
const net = require('net');
const server = net.createServer((socket) => { socket.unref(); setTimeout(() => socket.write('x'), 60); }).unref().listen(0, () => {
  const { address, family, port } = server.address();
  console.log(typeof address, typeof family, server.listening);
  const client = net.connect(port, '127.0.0.1').on('data', () => console.log('data'));
  client.setTimeout(120, () => { console.log('timeout', client.destroyed, client.remoteAddress, client.remotePort === port); client.unref(); });
  setTimeout(() => console.log('150 ms'), 150);
});
process.on('exit', () => console.log('exit'));
