// After an upgrade both sides have the bare socket.
const http = require('http');
const server = http.createServer().on('upgrade', (req, socket) => {
  console.log('server upgrade', req.headers.upgrade);
  socket.write('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\nfirst');
  socket.pipe(socket);
}).listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, headers: { Connection: 'Upgrade', Upgrade: 'echo' } }).on('upgrade', (res, socket, head) => {
    console.log('client upgrade', res.statusCode, String(head));
    socket.on('data', (data) => console.log(String(data))).on('close', () => server.close()).end('second');
  });
});
