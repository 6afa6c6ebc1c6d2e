'use strict';

const { common, firstOf, literalAnswer, lookUpInPool, toQuery } = require('../internal/lookup.js');

/**
 * @param {string} hostname
 * @param {unknown} [options]
 */
function lookup(hostname, options) {
  const { family, all } = toQuery(hostname, options);
  return new Promise((resolve, reject) => {
    /** @type {Parameters<typeof lookUpInPool>[4]} */
    const answer = (error, found) => (error ? reject(error) : resolve(all ? found : firstOf(found, family)));
    const literal = literalAnswer(hostname);
    if (literal) answer(null, literal);
    else lookUpInPool('dns.promises.lookup', hostname, family, undefined, answer);
  });
}

module.exports = { lookup, ...common };
