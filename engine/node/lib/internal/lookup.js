'use strict';
// dns.lookup. The model has no network, so only localhost and addresses resolve.

const { validateOneOf, validateString } = require('./validate.js');

/** @typedef {{ address: string, family: number }} Address */

const FAMILY_NAMES = new Map([
  ['IPv4', 4],
  ['IPv6', 6],
]);
const QUERIES = `getServers lookupService resolve resolve4 resolve6 resolveAny resolveCaa resolveCname resolveMx resolveNaptr
  resolveNs resolvePtr resolveSoa resolveSrv resolveTlsa resolveTxt reverse setServers Resolver`;

/**
 * @param {any} hostname
 * @param {any} options a family, or an object
 * @returns {{ family: number, all: boolean }}
 */
function toQuery(hostname, options) {
  const errors = () => require('./errors.js');
  if (hostname) validateString(hostname, 'hostname');
  else if (byVersion({ 10: false, 26: true }))
    throw errors().invalidArgValue('hostname', hostname, 'must be a non-empty string');
  if (options !== undefined && typeof options !== 'number' && typeof options !== 'object') {
    throw errors().invalidArgType('options', ['integer', 'object'], options);
  }
  const given = typeof options === 'number' ? options : (options?.family ?? 0);
  const family = FAMILY_NAMES.get(given) ?? given;
  validateOneOf(family, typeof options === 'number' ? 'family' : 'options.family', [0, 4, 6]);
  return { family, all: Boolean(options?.all) };
}

/**
 * The answer for a name that needs no trip, if it is one.
 * @param {string} hostname
 * @returns {Address[] | undefined}
 */
function literalAnswer(hostname) {
  if (!hostname) return [];
  const literalFamily = binding('sockets').ipVersion(hostname);
  return literalFamily ? [{ address: hostname, family: literalFamily }] : undefined;
}

/**
 * @param {string} api
 * @param {string} hostname
 * @param {number} family
 * @param {Function | undefined} named the learner's callback, for the trace
 * @param {(error: Error | null, found: Address[]) => void} done
 */
function lookUpInPool(api, hostname, family, named, done) {
  const isLocal = hostname.toLowerCase() === 'localhost';
  binding('dns').lookup(api, hostname, isLocal, named, () => {
    if (isLocal) done(null, [family === 6 ? { address: '::1', family } : { address: '127.0.0.1', family: 4 }]);
    else done(require('./errors.js').systemError('ENOTFOUND', 'getaddrinfo', { hostname }), []);
  });
}

/**
 * @param {Address[]} found
 * @param {number} family
 */
const firstOf = (found, family) => found[0] ?? { address: null, family: family === 6 ? 6 : 4 };

/** What dns and dns/promises both have. */
function commonMembers() {
  let order = byVersion({ 10: 'ipv4first', 18: 'verbatim' });
  /** @type {Record<string, any>} */
  const members = {
    getDefaultResultOrder: () => order,
    /** @param {string} value */
    setDefaultResultOrder(value) {
      validateOneOf(value, 'dnsOrder', ['verbatim', 'ipv4first', 'ipv6first']);
      order = value;
    },
    NOTFOUND: 'ENOTFOUND',
    NODATA: 'ENODATA',
    TIMEOUT: 'ETIMEOUT',
  };
  require('./refuse-all.js').refuseAll(members, 'dns', QUERIES);
  return members;
}

module.exports = { common: commonMembers(), firstOf, literalAnswer, lookUpInPool, toQuery };
