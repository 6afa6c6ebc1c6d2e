'use strict';
// Runs the program's main file.

const { builtin, compile } = binding('modules');

/**
 * @param {string} filename
 * @param {string} source
 */
function runMain(filename, source) {
  /** @param {string} id */
  function load(id) {
    const found = builtin(id.replace(/^node:/, ''));
    if (found === undefined) throw require('../errors.js').codedError(Error, 'MODULE_NOT_FOUND', `Cannot find module '${id}'`);
    return found;
  }
  const main = { id: '.', filename, exports: {} };
  load.main = main;
  compile(filename, source).call(main.exports, main.exports, load, main, filename, filename.replace(/\/[^/]*$/, ''));
}

module.exports = { runMain };
