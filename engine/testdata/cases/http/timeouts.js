// A request's timeout only notifies; a server's destroys the socket.
const http = require('http');
const server = http.createServer(() => console.log('request')).setTimeout(150).listen(0, '127.0.0.1', () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port, timeout: 50, agent: false });
  request.on('timeout', () => console.log('timeout')).on('error', (error) => { console.log(error.message); server.close(); });
});
