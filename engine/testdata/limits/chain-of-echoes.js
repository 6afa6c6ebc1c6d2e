// ends: steps
console.log('before');
const net = require('net');
const server = net.createServer((socket) => socket.pipe(socket)).listen(0, () => {
  const client = net.connect(server.address().port);
  client.on('data', (data) => client.write(data)).write('ping');
});
