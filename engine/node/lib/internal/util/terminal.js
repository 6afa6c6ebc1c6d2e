'use strict';
// The functions of `util` that write for a terminal.

const { validateBoolean, validateOneOf, validateString } = require('../validate.js');

// An operating system command, up to its terminator, or a control sequence.
// oxlint-disable-next-line no-control-regex -- these are what it removes
const ESCAPE_SEQUENCE = /\x1b\][^\x07\x1b\x9c]*(?:\x07|\x1b\\|\x9c)|[\x1b\x9b][[()#;?]*[\d;:]*[\dA-PR-TZcf-nq-uy=><~]/g;

/** @param {string} text */
function stripVTControlCharacters(text) {
  validateString(text, 'str');
  return text.replace(ESCAPE_SEQUENCE, '');
}

/**
 * @param {string | string[]} format
 * @param {string} text
 * @param {{ validateStream?: boolean, stream?: { isTTY?: boolean } }} [options]
 */
function styleText(format, text, { validateStream = true, stream } = {}) {
  validateString(text, 'text');
  validateBoolean(validateStream, 'options.validateStream');
  const { colors } = require('../inspect/colors.js');
  const names = [format].flat().filter((name) => name !== 'none');
  for (const name of names) validateOneOf(name, 'format', Object.getOwnPropertyNames(colors));
  const forced = process.env.FORCE_COLOR !== undefined && process.env.FORCE_COLOR !== '0';
  if (validateStream && !stream?.isTTY && !forced) return text;
  return names.reduceRight((inner, name) => {
    const [on, off] = colors[name].map((code) => `\x1b[${code}m`);
    // Styled text inside would otherwise end this style early.
    const resumed = inner.replaceAll(off, (found, at) =>
      at + off.length < inner.length ? (off === '\x1b[22m' ? found + on : on) : found,
    );
    return on + resumed + off;
  }, text);
}

/**
 * @param {string} section
 * @param {(log: Function) => void} [onFirstUse]
 */
function debuglog(section, onFirstUse) {
  const name = section.toUpperCase();
  const patterns = (process.env.NODE_DEBUG ?? '')
    .replace(/[^\w,*]/g, '\\$&')
    .replaceAll('*', '.*')
    .replaceAll(',', '|');
  const enabled = patterns !== '' && new RegExp(`^(?:${patterns})$`, 'i').test(name);
  /** @param {unknown[]} args */
  function log(...args) {
    const notify = onFirstUse;
    onFirstUse = undefined;
    notify?.(log);
    if (enabled) process.stderr.write(`${name} ${process.pid}: ${require('../inspect.js').format(...args)}\n`);
  }
  return Object.assign(log, { enabled });
}

module.exports = { debug: debuglog, debuglog, stripVTControlCharacters, styleText };
