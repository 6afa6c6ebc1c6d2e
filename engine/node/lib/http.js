'use strict';
const { lazyExports } = require('./internal/lazy.js');
const { methods, maxHead } = binding('http');

const server = () => require('./internal/http/server.js');
const client = () => require('./internal/http/request.js');

module.exports = {
  METHODS: methods.split(' '),
  STATUS_CODES: require('./internal/http/status-codes.js'),
  maxHeaderSize: maxHead,
  /** @param {unknown} [options] @param {Function} [onRequest] */
  createServer: (options, onRequest) => new (server().Server)(options, onRequest),
  /** @param {unknown[]} args */
  request: (...args) => new (client().ClientRequest)(...args),
  /** @param {unknown[]} args */
  get: (...args) => new (client().ClientRequest)(...args).end(),
  setMaxIdleHTTPParsers: () => binding('refusal').refuse('http.setMaxIdleHTTPParsers'),
  /** @type {any} */
  globalAgent: undefined,
};

lazyExports(module.exports, [
  [server, 'Server'],
  [client, 'ClientRequest'],
  [() => require('./internal/http/agent.js'), 'Agent globalAgent'],
  [() => require('./internal/http/incoming.js'), 'IncomingMessage'],
  [() => require('./internal/http/outgoing.js'), 'OutgoingMessage'],
  [() => require('./internal/http/response.js'), 'ServerResponse'],
  [() => require('./internal/http/fields.js'), 'validateHeaderName validateHeaderValue'],
]);
