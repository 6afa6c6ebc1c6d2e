'use strict';
// MessagePort and MessageChannel.

const { codedError, illegalConstructor, invalidArgType, missingArgs } = require('../errors.js');
const { Event, NodeEventTarget, createEvent, defineEventHandler, listenersChanged } = require('../event-target.js');
const { cloneError, deserialize, serialize } = require('../structured-clone.js');
const { hooks, nativePorts } = require('./hosts.js');

const native = binding('ports');

class MessageEvent extends Event {
  /** @param {string} type @param {{ data?: unknown, ports?: object[] }} [options] */
  constructor(type, { data = null, ports = [] } = {}) {
    super(type);
    Object.assign(this, { data, origin: '', lastEventId: '', source: null, ports });
  }
}

/** Lets this file alone construct ports. */
const permit = Symbol('permit');

class MessagePort extends NodeEventTarget {
  #refed = false;

  /** @param {symbol} key */
  constructor(key) {
    if (key !== permit) throw illegalConstructor();
    super();
  }

  /** @param {unknown} value @param {any} [transfer] a list, or `{ transfer }` */
  postMessage(value, transfer) {
    if (arguments.length === 0) throw missingArgs('value');
    const port = nativePorts.get(this);
    const list = transferList(transfer);
    if (list.includes(this)) throw cloneError('Transfer list contains source port');
    const data = pack(value, list);
    if (port) native.post(port, data);
  }

  /** @param {(port: NativePort) => void} act */
  #whileOpen(act) {
    const port = nativePorts.get(this);
    if (port) act(port);
  }

  start() {
    this.#whileOpen((port) => native.listen(port, true));
  }

  /** @param {() => void} [callback] */
  close(callback) {
    if (typeof callback === 'function') this.once('close', callback);
    this.#whileOpen(native.close);
  }

  ref() {
    this.#whileOpen((port) => native.ref(port, (this.#refed = true)));
  }

  unref() {
    this.#whileOpen((port) => native.ref(port, (this.#refed = false)));
  }

  hasRef() {
    return this.#refed && nativePorts.has(this);
  }

  #listeners = 0;

  /** The first message listener starts the port and keeps the loop alive, until the last one goes. @param {string} type @param {number} count */
  [listenersChanged](type, count) {
    if (type !== 'message') return;
    const [before, listening] = [this.#listeners > 0, count > 0];
    this.#listeners = count;
    if (before === listening) return;
    this[listening ? 'ref' : 'unref']();
    this.#whileOpen((port) => native.listen(port, listening));
  }

  /** @param {string} type @param {any} value */
  [createEvent](type, value) {
    return type === 'message' ? new MessageEvent(type, { data: value, ports: arrivingPorts }) : value;
  }
}
defineEventHandler(MessagePort.prototype, 'message');
defineEventHandler(MessagePort.prototype, 'messageerror');

/** The ports that came with the message being delivered. @type {object[]} */
let arrivingPorts = [];

/** @param {any} given a list, `{ transfer }` or nothing @returns {object[]} */
function transferList(given) {
  if (given === undefined || given === null) return [];
  const list = typeof given !== 'object' || given[Symbol.iterator] ? given : (given.transfer ?? []);
  if (typeof list === 'object' && list[Symbol.iterator]) return [...list];
  throw codedError(TypeError, 'ERR_INVALID_ARG_TYPE', `Optional ${list === given ? 'transferList' : 'options.transfer'} argument must be an iterable`);
}

/**
 * Serializes a value along with every port in its transfer list, mentioned in it or not.
 * @param {unknown} value
 * @param {any} transfer
 */
function pack(value, transfer) {
  const list = transferList(transfer);
  return list.length === 0 ? [serialize(value, list, hooks)] : [serialize([value, list.filter(hooks.canTransfer)], list, hooks), true];
}

/** @param {[unknown, boolean?]} packed */
function unpack([data, withPorts]) {
  const value = deserialize(data, hooks);
  arrivingPorts = withPorts ? value[1] : [];
  return withPorts ? value[0] : value;
}

/**
 * @param {NativePort} port
 * @param {string} name what the trace calls it
 */
function wrapPort(port, name) {
  const wrapper = new MessagePort(permit);
  nativePorts.set(wrapper, port);
  const onClose = () => {
    nativePorts.delete(wrapper);
    wrapper.emit('close', new Event('close'));
  };
  native.attach(port, name, (data) => wrapper.emit('message', unpack(data)), onClose);
  return wrapper;
}

class MessageChannel {
  constructor() {
    const [one, other] = native.channel();
    this.port1 = wrapPort(one, 'port1');
    this.port2 = wrapPort(other, 'port2');
  }
}

/** @param {object} port */
function receiveMessageOnPort(port) {
  if (!(port instanceof MessagePort)) throw invalidArgType('port', 'MessagePort', port);
  const own = nativePorts.get(port);
  const received = own && native.receive(own);
  return received && { message: unpack(received[0]) };
}

module.exports = { MessageChannel, MessageEvent, MessagePort, pack, receiveMessageOnPort, unpack, wrapPort };
