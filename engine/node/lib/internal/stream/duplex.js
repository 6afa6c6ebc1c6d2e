'use strict';
const { callable } = require('../callable.js');
const { launch } = require('./base.js');
const { Lifecycle } = require('./lifecycle.js');
const { Readable, addReadSide } = require('./readable.js');
const { Writable, addWriteSide } = require('./writable.js');

const Duplex = callable(class Duplex extends Readable {}, (/** @type {any} */ self, options) => {
  const life = new Lifecycle(self, options ??= {});
  addReadSide(self, life, options, 'readable');
  addWriteSide(self, life, options, 'writable');
  self.allowHalfOpen = options.allowHalfOpen !== false;
  if (options.readable === false) Object.assign(self._readableState, { enabled: false, ended: true, endEmitted: true });
  if (options.writable === false) Object.assign(self._writableState, { enabled: false, ending: true, ended: true, finished: true });
  launch(self, life, options);
}, Writable.prototype);

Duplex.prototype.pipe = /** @type {any} */ (Readable.prototype.pipe);
for (const name of ['from', 'fromWeb', 'toWeb']) {
  Object.assign(Duplex, { [name]: () => binding('refusal').refuse(`Duplex.${name}`) });
}

module.exports = { Duplex };
