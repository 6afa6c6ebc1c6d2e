'use strict';
const { codedError } = require('../errors.js');
const { ipVersion } = binding('sockets');
const { nextTick } = binding('scheduler');

/** @param {unknown} text */
const isIP = (text) => ipVersion(String(text));

/** The program has one machine to itself: these addresses, and no other, are on it. @param {string} address */
const isLocal = (address) => /^(?:(?:::ffff:)?127\.|0\.0\.0\.0$|::1?$)/.test(address);

/** @param {string} address @param {number} port */
function endpoint(address, port) {
  return { address, family: address.includes(':') ? 'IPv6' : 'IPv4', port };
}

/** @param {any} port @param {string} name */
function checkPort(port, name, lowest = 0) {
  const number = typeof port === 'number' || (typeof port === 'string' && port.trim()) ? Number(port) : NaN;
  if (Number.isInteger(number) && number >= lowest && number <= 65535) return number;
  const received = require('../error-wording.js').describeType(port);
  throw codedError(RangeError, 'ERR_SOCKET_BAD_PORT', `${name} should be ${lowest ? '>' : '>='} 0 and < 65536. Received ${received}.`);
}

/**
 * An address costs a tick, and a name a trip to the thread pool.
 * @param {string} host @param {string} label @param {(error: any, address: string, family: number) => void} done
 */
function resolveHost(host, label, done) {
  if (isIP(host)) nextTick(label, done, null, host, isIP(host));
  else require('../../dns.js').lookup(host, done);
}

/** Reads `(options)`, `(path)` or `(port, host)`, each with a callback at the end. @param {any[]} args @returns {[any, any]} */
function readTarget(args) {
  const [first, second] = args;
  const callback = typeof args.at(-1) === 'function' ? args.at(-1) : undefined;
  if (first !== null && typeof first === 'object') return [first, callback];
  if (typeof first === 'string' && !(Number(first) >= 0)) return [{ path: first }, callback];
  return [{ port: first === callback ? undefined : first, host: typeof second === 'string' ? second : undefined }, callback];
}

module.exports = { isIP, isLocal, endpoint, checkPort, resolveHost, readTarget };
