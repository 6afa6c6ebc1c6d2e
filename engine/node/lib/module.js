'use strict';
// node:module

const { Module, cache, makeRequire } = require('./internal/modules/main.js');

const { builtinName, builtinNames } = binding('modules');

/** @param {string | { href: string }} location a file's absolute path or URL */
function createRequire(location) {
  const text = String(location);
  if (!text.startsWith('file:') && !text.startsWith('/')) {
    throw require('./internal/errors.js').invalidArgValue('filename', location, 'must be a file URL object, file URL string, or absolute path string');
  }
  return makeRequire(new Module(text.startsWith('/') ? text : require('./internal/modules/resolve.js').fromURL(text)));
}

const refused = [
  'register', 'registerHooks', 'syncBuiltinESMExports', 'findSourceMap', 'findPackageJSON', 'SourceMap',
  'enableCompileCache', 'stripTypeScriptTypes', 'runMain', 'wrap', '_load', '_resolveFilename',
];

module.exports = Object.assign(
  Module,
  Object.fromEntries(refused.map((name) => [name, function () { binding('refusal').refuse(`module.${name}`); }])),
  {
    Module,
    createRequire,
    builtinModules: builtinNames().map((name) => (builtinName(name) ? name : `node:${name}`)),
    isBuiltin: (/** @type {unknown} */ id) => builtinName(id) !== '',
    _cache: cache,
  },
);
