'use strict';
const { lazyExports } = require('./internal/lazy.js');
const { Interface } = require('./internal/line-reader.js');

module.exports = {
  Interface,
  /** @param {any[]} args */
  createInterface: (...args) => new Interface(...args),
};
lazyExports(module.exports, [[() => ({ promises: require('./readline/promises.js') }), 'promises']]);
for (const name of ['clearLine', 'clearScreenDown', 'cursorTo', 'emitKeypressEvents', 'moveCursor']) {
  Object.assign(module.exports, { [name]: () => binding('refusal').refuse(`readline.${name}`) });
}
