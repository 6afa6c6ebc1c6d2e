'use strict';
const { callable } = require('../callable.js');
const { codedError } = require('../errors.js');
const net = require('../net/server.js');
const { backgroundTimer } = require('../net/timer.js');
const { validateInteger, validateObject } = require('../validate.js');
const { IncomingMessage } = require('./incoming.js');
const { ServerResponse } = require('./response.js');
const { Session } = require('./session.js');

const roster = Symbol('roster');

/**
 * A server's open connections. Node looks them over at a fixed interval, for requests that
 * are too slow in coming. Here that timer runs only while there is a connection to look at,
 * so that a server with nothing to do is seen to be waiting.
 */
class Roster {
  /** @type {Set<InstanceType<typeof Session>>} */
  sessions = new Set();
  listeningSince = 0;
  /** @type {any} */
  #timer = null;

  /** @param {any} server */
  constructor(server) { this.server = server; }

  /** @param {unknown} socket */
  admit(socket) {
    const session = new Session(this.server, socket, () => {
      this.sessions.delete(session);
      if (this.sessions.size === 0) this.stopChecking();
    });
    this.sessions.add(session);
    this.#scheduleCheck();
  }

  #scheduleCheck() {
    const interval = this.server.connectionsCheckingInterval;
    if (this.#timer || !interval || !this.server.listening) return;
    const delay = interval - Math.floor(binding('clock').now() - this.listeningSince) % interval;
    this.#timer = backgroundTimer('look for slow requests', delay, () => {
      this.#timer = null;
      for (const session of this.sessions) {
        if (session.overdue) session.fail(codedError(Error, 'ERR_HTTP_REQUEST_TIMEOUT', 'Request timeout'));
      }
      this.#scheduleCheck();
    });
  }

  stopChecking() {
    this.#timer?.close();
    this.#timer = null;
  }
}

/** @param {any} server @returns {Roster} */
const rosterOf = (server) => server[roster];

const Server = callable(class Server extends net.Server {
  timeout = 0;

  /** @param {(error?: Error) => void} [callback] */
  close(callback) {
    if (byVersion({ 10: false, 20: true })) this.closeIdleConnections();
    rosterOf(this).stopChecking();
    return super.close(callback);
  }

  closeAllConnections() {
    for (const { socket } of rosterOf(this).sessions) socket.destroy();
  }

  closeIdleConnections() {
    for (const { socket, idle } of rosterOf(this).sessions) if (idle) socket.destroy();
  }

  /** @param {number} delay @param {(socket: unknown) => void} [onTimeout] */
  setTimeout(delay, onTimeout) {
    this.timeout = delay;
    if (onTimeout) this.on('timeout', onTimeout);
    return this;
  }
}, (/** @type {any} */ self, options, onRequest) => {
  if (typeof options === 'function') [options, onRequest] = [{}, options];
  validateObject(options ??= {}, 'options');
  net.Server.call(self, { allowHalfOpen: true, highWaterMark: options.highWaterMark });
  net.listenerOf(self).api = 'http.Server';
  const limits = {
    requestTimeout: 300000,
    headersTimeout: Math.min(60000, options.requestTimeout ?? Infinity),
    keepAliveTimeout: 5000,
    keepAliveTimeoutBuffer: byVersion({ 10: 0, 20: 1000 }),
    connectionsCheckingInterval: byVersion({ 10: 0, 18: 30000 }),
    maxHeaderSize: undefined,
  };
  for (const [name, standard] of Object.entries(limits)) {
    if (options[name] !== undefined) validateInteger(options[name], name, 0);
    self[name] = options[name] ?? standard;
  }
  self.timeout = byVersion({ 10: 120000, 18: 0 });
  self.requireHostHeader = options.requireHostHeader ?? byVersion({ 10: false, 20: true });
  self._IncomingMessage = options.IncomingMessage ?? IncomingMessage;
  self._ServerResponse = options.ServerResponse ?? ServerResponse;
  const own = self[roster] = new Roster(self);
  if (onRequest) self.on('request', onRequest);
  self.on('connection', (/** @type {unknown} */ socket) => own.admit(socket));
  self.on('listening', () => { own.listeningSince = binding('clock').now(); });
});

module.exports = { Server };
