'use strict';

const { invalidArgType } = require('../errors.js');
const process = require('../../process.js');

const { nextTick } = binding('scheduler');
let hintGiven = byVersion({ 10: true, 18: false });

/** @param {Error} warning */
const textOf = (warning) => (typeof warning.toString === 'function' ? `${warning}` : Error.prototype.toString.call(warning));

/** @param {unknown} given */
function printWarning(given) {
  if (!(given instanceof Error)) return;
  const warning = /** @type {Error & { code?: string, detail?: string }} */ (given);
  const deprecation = warning.name === 'DeprecationWarning';
  if (deprecation && process.noDeprecation) return;
  const traced = process.traceProcessWarnings || (deprecation && process.traceDeprecation);
  let text = `(node:${process.pid}) ${warning.code ? `[${warning.code}] ` : ''}${(traced && warning.stack) || textOf(warning)}\n`;
  if (typeof warning.detail === 'string') text += `${warning.detail}\n`;
  if (!traced && !hintGiven) {
    hintGiven = true;
    text += `(Use \`node --trace-${deprecation ? 'deprecation' : 'warnings'} ...\` to show where the warning was created)\n`;
  }
  const replaced = binding('output').stream(2);
  if (replaced) replaced.write(text);
  else binding('output').write(2, text);
}

/** @param {Error} warning */
function announce(warning) {
  if (warning.name === 'DeprecationWarning' && process.throwDeprecation) throw warning;
  process.emit('warning', warning);
}

/**
 * @param {unknown} warning
 * @param {any} [type] a name, or `{ type, code, detail }`
 * @param {any} [code]
 * @param {unknown} [_constructor]
 */
function emitWarning(warning, type, code, _constructor) {
  let detail;
  if (typeof type === 'object' && type !== null && !Array.isArray(type)) {
    ({ code, detail } = type);
    type = type.type || 'Warning';
  } else if (typeof type === 'function') {
    [type, code] = ['Warning', undefined];
  }
  if (typeof code === 'function') code = undefined;
  if (type !== undefined && typeof type !== 'string') throw invalidArgType('type', 'string', type);
  if (code !== undefined && typeof code !== 'string') throw invalidArgType('code', 'string', code);

  if (typeof warning === 'string') {
    const error = Object.assign(new Error(warning), { name: type || 'Warning' }, code !== undefined && { code });
    error.stack = error.name + String(error.stack).replace(/^\w*/, '');
    warning = Object.assign(error, typeof detail === 'string' && { detail });
  }
  if (!(warning instanceof Error)) throw invalidArgType('warning', ['Error', 'string'], warning);
  if (warning.name !== 'DeprecationWarning' || !process.noDeprecation) nextTick("emit 'warning'", announce, warning);
}

module.exports = { emitWarning, printWarning };
