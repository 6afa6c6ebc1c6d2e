'use strict';
const { isIP } = require('./internal/net/address.js');
const { Server } = require('./internal/net/server.js');
const { Socket, connect } = require('./internal/net/socket.js');

module.exports = {
  Server,
  Socket,
  Stream: Socket,
  connect,
  createConnection: connect,
  /** @param {unknown} [options] @param {Function} [onConnection] */
  createServer: (options, onConnection) => new Server(options, onConnection),
  isIP,
  /** @param {unknown} text */
  isIPv4: (text) => isIP(text) === 4,
  /** @param {unknown} text */
  isIPv6: (text) => isIP(text) === 6,
};

for (const name of [
  'BlockList', 'SocketAddress', 'getDefaultAutoSelectFamily', 'setDefaultAutoSelectFamily',
  'getDefaultAutoSelectFamilyAttemptTimeout', 'setDefaultAutoSelectFamilyAttemptTimeout',
]) {
  Object.assign(module.exports, { [name]: function () { binding('refusal').refuse(`net.${name}`); } });
}
