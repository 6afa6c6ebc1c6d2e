// What a server writes for pipelined, HEAD, HTTP/1.0 and malformed requests.
const http = require('http');
const net = require('net');
const routes = {
  '/slow': (res) => setTimeout(() => res.end('slow'), 20),
  '/chunks': (res) => { res.setHeader('Set-Cookie', ['a=1', 'b=2']); res.write('é'); res.addTrailers({ Sum: 1 }); res.end(Buffer.from('z')); },
  '/head': (res) => res.writeHead(201, 'Made', { 'X-A': 1 }).end('body'),
  '/empty': (res) => { res.statusCode = 204; res.end(); },
};
const server = http.createServer((req, res) => routes[req.url](res)).listen(0, '127.0.0.1', next);
const ask = (line, extra = '') => `${line} HTTP/1.1\r\nHost: x\r\n${extra}\r\n`;
const last = 'Connection: close\r\n';
const conversations = [
  ask('GET /slow') + ask('GET /chunks') + ask('GET /empty', last),
  ask('HEAD /head') + ask('GET /head', last),
  'GET /chunks HTTP/1.0\r\n\r\n',
  ask('POST /slow', `Expect: 100-continue\r\nContent-Length: 0\r\n${last}`),
  'hello\r\n',
  ask('GET /head', `Big: ${'x'.repeat(20000)}\r\n`),
];
function next() {
  if (conversations.length === 0) return server.close();
  let text = '';
  net.connect(server.address().port, '127.0.0.1').on('data', (data) => { text += data; }).on('close', () => {
    console.log(JSON.stringify(text.replace(/Date: \w{3}, \d\d \w{3} \d{4} [\d:]{8} GMT/g, 'Date')));
    next();
  }).write(conversations.shift());
}
