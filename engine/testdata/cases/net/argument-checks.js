// Bad ports and misuse get Node's error codes.
const net = require('net');
const attempt = (f) => { try { f(); } catch (error) { console.log(error.code); } };
attempt(() => net.connect(70000));
attempt(() => net.connect({}));
attempt(() => net.createServer().listen(-1));
attempt(() => net.createServer().listen({}));
const server = net.createServer().listen(0);
attempt(() => server.listen(0));
server.close().close((error) => console.log(error.code));
console.log(['1.2.3.4', '01.2.3.4', '1.2.3', '::1', '::ffff:1.2.3.4', 'fe80::1%eth0', '1::2::3', '', 'localhost'].map(net.isIP).join());
