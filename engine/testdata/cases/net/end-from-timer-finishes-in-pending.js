// end() in a timer finishes in the next pending phase, before an immediate that was set first.
const net = require('net');
const server = net.createServer((socket) => { socket.resume(); server.close(); }).listen(0, '127.0.0.1', () => {
  const socket = net.connect(server.address().port, '127.0.0.1', () => setTimeout(() => {
    setImmediate(() => console.log('immediate'));
    socket.end(() => console.log('ended'));
  }, 30));
});
