'use strict';
// The dns module. Only lookup is modelled: it is the part that uses the thread pool.

const { lazyExports } = require('./internal/lazy.js');
const { common, firstOf, literalAnswer, lookUpInPool, toQuery } = require('./internal/lookup.js');
const { validateFunction } = require('./internal/validate.js');

/**
 * @param {string} hostname
 * @param {any} options
 * @param {any} [callback]
 */
function lookup(hostname, options, callback) {
  if (typeof options === 'function') [options, callback] = [undefined, options];
  const { family, all } = toQuery(hostname, options);
  validateFunction(callback, 'callback');
  /** @type {Parameters<typeof lookUpInPool>[4]} */
  const answer = (error, found) => {
    if (error) callback(error);
    else callback(null, ...(all ? [found] : Object.values(firstOf(found, family))));
  };
  const literal = literalAnswer(hostname);
  if (literal) binding('scheduler').nextTick('dns.lookup callback', answer, null, literal);
  else lookUpInPool('dns.lookup', hostname, family, callback, answer);
  return {};
}

Object.defineProperty(lookup, Symbol.for('loopscope.promisify.resultNames'), { value: ['address', 'family'] });

const dns = { lookup, ...common, ADDRCONFIG: 32, ALL: 16, V4MAPPED: 8 };
lazyExports(dns, [[() => ({ promises: require('./dns/promises.js') }), 'promises']]);

module.exports = dns;
