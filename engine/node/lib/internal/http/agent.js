'use strict';
const EventEmitter = require('../../events.js');
const { callable } = require('../callable.js');
const { connect } = require('../net/socket.js');
const { Subscriptions } = require('../stream/subscriptions.js');
const { validateOneOf } = require('../validate.js');

/** @typedef {Record<string, any[]>} ByOrigin */

// A connection is given up this long before the server would close it.
const keepAliveMargin = 1000;
const wanted = Symbol('options');

/** @param {ByOrigin} table @param {string} origin @param {unknown} item */
function drop(table, origin, item) {
  const index = table[origin]?.indexOf(item) ?? -1;
  if (index >= 0) table[origin].splice(index, 1);
  if (table[origin]?.length === 0) delete table[origin];
}

/** @this {any} */
function closeIdleSocket() {
  this.destroy().emit('agentRemove');
}

/** @param {any} agent @param {any} request @param {any} socket */
function assign(agent, request, socket) {
  request.onSocket(socket);
  if (request.timeout !== undefined && request.timeout !== (agent.options.timeout || 0)) socket.setTimeout(request.timeout);
}

/** Opens a connection and keeps track of it. @param {any} agent @param {any} options */
function open(agent, options) {
  const origin = agent.getName(options);
  const socket = agent.createConnection(options);
  (agent.sockets[origin] ??= []).push(socket);
  agent.totalSocketCount++;
  const listeners = new Subscriptions();
  const forget = () => {
    listeners.clear();
    agent.totalSocketCount--;
    drop(agent.sockets, origin, socket);
    drop(agent.freeSockets, origin, socket);
    serveQueue(agent, origin);
  };
  listeners.add(socket, 'free', () => agent.emit('free', socket, options));
  listeners.add(socket, 'close', forget);
  listeners.add(socket, 'agentRemove', forget);
  listeners.add(socket, 'timeout', () => agent.freeSockets[origin]?.includes(socket) && socket.destroy());
  return socket;
}

/** A connection has gone or become idle, so a waiting request may have its own. @param {any} agent @param {string} origin */
function serveQueue(agent, origin) {
  const next = agent.requests[origin] ? origin : Object.keys(agent.requests).find((other) => !agent.sockets[other]);
  if (next) open(agent, agent.requests[next][0][wanted]).emit('free');
}

/** @param {any} agent @param {any} socket @param {any} options */
function release(agent, socket, options) {
  const origin = agent.getName(options);
  if (!socket.writable) return void socket.destroy();
  const [next] = agent.requests[origin] ?? [];
  if (next) {
    drop(agent.requests, origin, next);
    return assign(agent, next, socket);
  }
  const idle = agent.freeSockets[origin]?.length ?? 0;
  const crowded = idle >= agent.maxFreeSockets || idle + agent.sockets[origin]?.length > agent.maxSockets;
  if (!socket._httpMessage?.shouldKeepAlive || !agent.keepAlive || crowded || !agent.keepSocketAlive(socket)) return void socket.destroy();
  socket._httpMessage = null;
  drop(agent.sockets, origin, socket);
  (agent.freeSockets[origin] ??= []).push(socket);
  socket.once('error', closeIdleSocket);
  serveQueue(agent, origin);
}

const Agent = callable(class Agent extends EventEmitter {
  /** @type {any} */
  options;
  /** @type {ByOrigin} */
  requests = {};
  /** @type {ByOrigin} */
  sockets = {};
  /** @type {ByOrigin} */
  freeSockets = {};
  scheduling = 'lifo';
  maxSockets = 0;
  maxTotalSockets = 0;
  totalSocketCount = 0;

  /** @param {unknown} options */
  createConnection(options) { return connect(options); }

  /** @param {any} options */
  getName({ host, port, localAddress, socketPath } = {}) {
    return `${host || 'localhost'}:${port || ''}:${localAddress || ''}${socketPath ? `:${socketPath}` : ''}`;
  }

  /** @param {any} request @param {any} options */
  addRequest(request, options) {
    options = { ...options, ...this.options, path: options.socketPath };
    const origin = this.getName(options);
    const usable = (this.freeSockets[origin] ?? []).filter((socket) => !socket.destroyed);
    const socket = usable.at(this.scheduling === 'fifo' ? 0 : -1);
    if (socket) {
      drop(this.freeSockets, origin, socket);
      (this.sockets[origin] ??= []).push(socket);
      this.reuseSocket(socket, request);
      assign(this, request, socket);
    } else if ((this.sockets[origin]?.length ?? 0) < this.maxSockets && this.totalSocketCount < this.maxTotalSockets) {
      assign(this, request, open(this, options));
    } else {
      request[wanted] = options;
      (this.requests[origin] ??= []).push(request);
    }
  }

  /** @param {any} socket */
  keepSocketAlive(socket) {
    socket.unref();
    let timeout = this.options.timeout || 0;
    const hint = /^timeout=(\d+)/.exec(socket._httpMessage?.res?.headers['keep-alive'] ?? '');
    const promised = hint ? Number(hint[1]) * 1000 - keepAliveMargin : Infinity;
    if (promised <= 0) return byVersion({ 10: true, 20: false });
    timeout = Math.min(timeout, promised);
    if (socket.timeout !== timeout) socket.setTimeout(timeout);
    return true;
  }

  /** @param {any} socket @param {any} request */
  reuseSocket(socket, request) {
    socket.removeListener('error', closeIdleSocket);
    request.reusedSocket = true;
    socket.ref();
  }

  destroy() {
    for (const socket of [this.freeSockets, this.sockets].flatMap((table) => Object.values(table).flat())) socket.destroy();
  }
}, (/** @type {any} */ self, options) => {
  EventEmitter.call(self);
  options = self.options = { ...options };
  Object.assign(self, {
    defaultPort: 80, protocol: 'http:', totalSocketCount: 0,
    requests: Object.create(null), sockets: Object.create(null), freeSockets: Object.create(null),
    keepAlive: options.keepAlive || false,
    keepAliveMsecs: options.keepAliveMsecs || 1000,
    maxSockets: options.maxSockets || Infinity,
    maxFreeSockets: options.maxFreeSockets || 256,
    maxTotalSockets: options.maxTotalSockets || Infinity,
    scheduling: options.scheduling || 'lifo',
  });
  validateOneOf(self.scheduling, 'scheduling', ['fifo', 'lifo']);
  self.on('free', (/** @type {unknown} */ socket, /** @type {unknown} */ used) => release(self, socket, used));
});

const globalAgent = new Agent(byVersion({ 10: {}, 20: { keepAlive: true, timeout: 5000 } }));

module.exports = { Agent, globalAgent };
