'use strict';
// `new console.Console(stdout, stderr)`.

const { codedError } = require('../errors.js');
const { validateInteger, validateObject, validateOneOf } = require('../validate.js');

/**
 * @param {(target: object, sink: import('../../console.js').Sink) => object} equip
 * @param {object} globalConsole
 */
function consoleClass(equip, globalConsole) {
  /**
   * @this {any}
   * @param {any} first the options, or stdout
   * @param {any} [second] stderr
   * @param {boolean} [third] ignoreErrors
   */
  function Console(first, second, third) {
    const options =
      !first || typeof first.write === 'function' ? { stdout: first, stderr: second, ignoreErrors: third } : first;
    const {
      stdout,
      stderr = stdout,
      ignoreErrors = true,
      colorMode = 'auto',
      inspectOptions,
      groupIndentation = 2,
    } = options;
    for (const [name, stream] of Object.entries({ stdout, stderr })) {
      if (typeof stream?.write === 'function') continue;
      throw codedError(
        TypeError,
        'ERR_CONSOLE_WRITABLE_STREAM',
        `Console expects a writable stream instance for ${name}`,
      );
    }
    validateOneOf(colorMode, 'colorMode', ['auto', true, false]);
    validateInteger(groupIndentation, 'groupIndentation', 0, 1000);
    if (inspectOptions !== undefined) validateObject(inspectOptions, 'options.inspectOptions');

    const streams = { 1: stdout, 2: stderr };
    const methods = equip(
      {},
      {
        write: (descriptor, text) =>
          ignoreErrors ? writeQuietly(streams[descriptor], text) : streams[descriptor].write(text),
        inspectOptions: (descriptor) => ({
          colors: colorMode === 'auto' ? Boolean(streams[descriptor].isTTY) : colorMode,
          ...inspectOptions,
        }),
        indent: '',
        indentStep: groupIndentation,
      },
    );
    const self = new.target ? this : Object.create(Console.prototype);
    Object.defineProperty(self, own, { value: methods });
    for (const name of Object.keys(methods)) self[name] = self[name].bind(self);
    return self;
  }

  // The prototype has the methods too, so that a subclass can override one and call `super`.
  const own = Symbol('methods');
  for (const name of Object.keys(globalConsole).filter((key) => key !== 'Console')) {
    Console.prototype[name] = function (/** @type {unknown[]} */ ...args) {
      /** @type {any} */ (this)[own][name](...args);
    };
  }
  return Object.defineProperty(Console, Symbol.hasInstance, {
    value: (/** @type {any} */ value) => value === globalConsole || value?.[own] !== undefined,
  });
}

function ignore() {}

/**
 * @param {any} stream
 * @param {string} text
 */
function writeQuietly(stream, text) {
  try {
    stream.write(text, (/** @type {unknown} */ error) => {
      if (error && stream.listenerCount?.('error') === 0) stream.once('error', ignore);
    });
  } catch {
    // A console never fails because its stream does.
  }
}

module.exports = { consoleClass };
