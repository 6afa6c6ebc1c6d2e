'use strict';
const lines = require('../internal/line-reader.js');

class Interface extends lines.Interface {
  /** @param {string} query @param {{ signal?: unknown }} [options] */
  question(query, options) { return lines.askForPromise.call(this, query, options); }
}

module.exports = {
  Interface,
  /** @param {any[]} args */
  createInterface: (...args) => new Interface(...args),
  Readline: function Readline() { binding('refusal').refuse('readline/promises.Readline'); },
};
