// A host name is looked up before the connection starts.
const net = require('net');
const server = net.createServer((socket) => socket.end()).listen(0, () => {
  const client = net.connect({ port: server.address().port, host: 'localhost', family: 4 }).resume();
  for (const event of ['lookup', 'connect', 'close']) client.on(event, () => console.log(event));
  client.on('close', () => server.close());
});
