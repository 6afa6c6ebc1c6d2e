'use strict';
// Most programs want one function of `util`, so each part loads when it is first read.

const { lazyExports } = require('./internal/lazy.js');

const NOT_MODELLED =
  'MIMEParams MIMEType diff parseArgs parseEnv setTraceSigInt transferableAbortController transferableAbortSignal';

/** @type {Record<string, any>} */
const util = {};

lazyExports(util, [
  [() => require('./internal/util/promisify.js'), 'callbackify promisify'],
  [() => require('./internal/inspect.js'), 'format formatWithOptions inspect'],
  [() => ({ types: require('./util/types.js') }), 'types'],
  [() => require('./internal/util/text-coding.js'), 'TextDecoder TextEncoder'],
  [() => require('./internal/util/terminal.js'), 'debug debuglog stripVTControlCharacters styleText'],
  [
    () => require('./internal/util/helpers.js'),
    '_extend aborted deprecate getCallSites getSystemErrorMap getSystemErrorMessage getSystemErrorName inherits isArray isDeepStrictEqual toUSVString',
  ],
]);

for (const name of NOT_MODELLED.split(' ')) {
  util[name] = function () {
    binding('refusal').refuse(`util.${name}`);
  };
}

module.exports = util;
