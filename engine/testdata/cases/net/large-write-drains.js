// A write that the kernel cannot take whole finishes later: 'drain' first, then its callback.
const net = require('net');
const size = 16 << 20;
const server = net.createServer((socket) => {
  let total = 0;
  socket.on('data', (data) => { total += data.length; }).on('end', () => { console.log('received all', total === size); server.close(); });
}).listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('write', client.write(Buffer.alloc(size), () => { console.log('callback'); client.end(); }));
    setImmediate(() => console.log('immediate'));
  }).on('drain', () => console.log('drain'));
});
