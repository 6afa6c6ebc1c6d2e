'use strict';
// How an error looks: its stack, then whatever the stack does not already say.

const { title } = require('./identity.js');

/** @typedef {import('./identity.js').Identity} Identity */

const FRAME = '\n    at';

/**
 * A getter that throws must not stop the error from being shown.
 * @param {any} error
 * @param {string} key
 */
function read(error, key) {
  try {
    return error[key];
  } catch {
    return undefined;
  }
}

/**
 * `class TimeoutError extends Error {}` has a stack that starts with plain "Error", and is shown under its class name.
 * @param {string} stack
 * @param {string} name
 * @param {Identity} identity
 */
function withClassName(stack, name, identity) {
  if (identity.className === null) {
    const stated = /^([A-Z][\w ()[\]-]+)(?::|\n {4}at)/.exec(stack)?.[1] ?? /^[\w-]*Error$/.exec(stack)?.[0] ?? '';
    return title(identity, stated || 'Error') + stack.slice(stated.length);
  }
  const startsWithName = stack.startsWith(name) && /^[:\n]?$/.test(stack.charAt(name.length));
  if (!name.endsWith('Error') || !startsWithName) return stack;
  const className = title(identity, 'Error');
  return (className.includes(name) ? className : `${className} [${name}]`) + stack.slice(name.length);
}

/**
 * @param {import('./printer.js').Instance} printer
 * @param {any} error
 * @param {Identity} identity
 * @returns {import('./printer.js').Shape}
 */
function describeError(printer, error, identity) {
  const stated = read(error, 'stack');
  const message = read(error, 'message');
  const name = read(error, 'name');
  let stack = stated ? stated : Error.prototype.toString.call({ name, message });
  if (typeof stack !== 'string')
    stack = `${Error.prototype.toString.call(error)}\n    ${printer.inspect(stack, printer.options)}`;

  const keys = printer.keysOf(error).filter((key) => {
    if (printer.options.showHidden || (key !== 'name' && key !== 'message' && key !== 'stack')) return true;
    return typeof read(error, key) === 'string' && !stack.includes(error[key]);
  });
  if (byVersion({ 10: false, 18: true })) {
    if ('cause' in error && !keys.includes('cause')) keys.push('cause');
    if (Array.isArray(read(error, 'errors')) && !keys.includes('errors')) keys.push('errors');
    stack = withClassName(stack, String(name ?? identity.className ?? 'Error'), identity);
  }

  const messageAt = typeof message === 'string' && message ? stack.indexOf(message) : -1;
  const hasFrames = stack.includes(FRAME, messageAt < 0 ? 0 : messageAt + message.length);
  return { name: 'Error', keys, label: printer.indentLines(hasFrames ? stack : `[${stack}]`) };
}

module.exports = { describeError };
