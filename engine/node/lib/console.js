'use strict';
// The global console. Nearly every run logs strings and numbers and nothing else, so that
// path is all here; objects, and the other methods, load their code when first used.

/**
 * @typedef {object} Sink where one console's lines go
 * @property {(descriptor: 1 | 2, text: string) => void} write
 * @property {(descriptor: 1 | 2) => object} inspectOptions
 * @property {string} indent
 * @property {number} indentStep
 */

const output = binding('output');
const NO_OPTIONS = {};
const QUOTES_LATER_STRINGS = byVersion({ 10: true, 18: false });

/**
 * @param {Sink} sink
 * @param {1 | 2} descriptor
 * @param {unknown[]} args
 */
function print(sink, descriptor, args) {
  const options = sink.inspectOptions(descriptor);
  const plain = options === NO_OPTIONS ? output.plainLine(args, QUOTES_LATER_STRINGS) : undefined;
  const text = plain ?? require('./internal/inspect.js').formatWithOptions(options, ...args);
  sink.write(descriptor, `${sink.indent ? sink.indent + text.replaceAll('\n', `\n${sink.indent}`) : text}\n`);
}

/**
 * Gives a console its methods. They need no `this`, so `promise.then(console.log)` works.
 * @param {any} target
 * @param {Sink} sink
 */
function equip(target, sink) {
  /** @type {Record<string, Function> | undefined} */
  let extras;
  /**
   * @param {string} names
   * @param {(name: string, args: unknown[]) => void} run
   */
  function define(names, run) {
    for (const name of names.split(' ')) {
      target[name] = { [name]: (/** @type {unknown[]} */ ...args) => void run(name, args) }[name];
    }
  }
  define('log info debug dirxml', (_name, args) => print(sink, 1, args));
  define('warn error', (_name, args) => print(sink, 2, args));
  define(
    'dir time timeEnd timeLog trace assert clear count countReset group groupCollapsed groupEnd table',
    (name, args) => {
      extras ??= require('./internal/console/methods.js').methodsOf(target, sink, print);
      extras[name](...args);
    },
  );
  // These speak only to an attached debugger.
  define('profile profileEnd timeStamp', () => {});
  return target;
}

const globalConsole = equip(Object.create({}), {
  write(descriptor, text) {
    // Once the program has seen process.stdout, it may have replaced its `write` or corked it.
    const stream = output.stream(descriptor);
    if (stream) stream.write(text);
    else output.write(descriptor, text);
  },
  inspectOptions: () => NO_OPTIONS,
  indent: '',
  indentStep: 2,
});

/** @type {Function | undefined} */
let Console;
Object.defineProperties(globalConsole, {
  [Symbol.toStringTag]: { value: 'console', configurable: true },
  Console: {
    get: () => (Console ??= require('./internal/console/class.js').consoleClass(equip, globalConsole)),
    enumerable: true,
    configurable: true,
  },
});

module.exports = globalConsole;
