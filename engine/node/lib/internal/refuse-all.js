'use strict';

/**
 * Gives an object functions that say they are not modelled.
 * @param {Record<string, any>} target
 * @param {string} owner
 * @param {string} names separated by white space
 */
function refuseAll(target, owner, names) {
  for (const name of names.split(/\s+/)) {
    target[name] = function () {
      binding('refusal').refuse(`${owner}.${name}`);
    };
  }
}

module.exports = { refuseAll };
