'use strict';
// util.inspect. The walk is in inspect/printer.js; the rarer kinds of object, colours and columns load when met.

const { Printer } = require('./inspect/printer.js');
const { lazyExports } = require('./lazy.js');
const { customInspect } = require('./symbols.js');

const defaultOptions = Object.seal({
  showHidden: false,
  depth: /** @type {number | null} */ (2),
  colors: false,
  customInspect: true,
  showProxy: false,
  maxArrayLength: /** @type {number | null} */ (100),
  maxStringLength: /** @type {number | null} */ (10000),
  breakLength: byVersion({ 10: 60, 18: 80 }),
  compact: byVersion(/** @type {{ 10: boolean | number }} */ ({ 10: true, 18: 3 })),
  sorted: /** @type {boolean | ((a: string, b: string) => number)} */ (false),
  getters: /** @type {boolean | 'get' | 'set'} */ (false),
  numericSeparator: false,
});

/** @typedef {typeof defaultOptions & { stylize?: (text: string, style: string) => string }} Options */

/**
 * @param {unknown} value
 * @param {Partial<Options> | boolean | null} [options] a boolean is `showHidden`, followed by the next two
 * @param {number | null} [depth]
 * @param {boolean} [colors]
 * @returns {string}
 */
function inspect(value, options, depth, colors) {
  const settings = { ...defaultOptions };
  if (depth !== undefined) settings.depth = depth;
  if (colors !== undefined) settings.colors = colors;
  Object.assign(settings, typeof options === 'boolean' ? { showHidden: options } : options);
  return new Printer(settings, inspect).print(value, 0);
}

inspect.custom = customInspect;
Object.defineProperty(inspect, 'defaultOptions', {
  get: () => defaultOptions,
  set(options) {
    require('./validate.js').validateObject(options, 'options');
    Object.assign(defaultOptions, options);
  },
});
lazyExports(inspect, [[() => require('./inspect/colors.js'), 'colors styles']]);

/**
 * @param {Partial<Options>} options
 * @param {unknown[]} args
 * @returns {string}
 */
function formatWithOptions(options, ...args) {
  if (typeof options !== 'object' || options === null)
    throw require('./errors.js').invalidArgType('inspectOptions', 'object', options);
  const [first] = args;
  if (args.length > 1 && typeof first === 'string' && first.includes('%')) {
    args = require('./inspect/placeholders.js').fillPlaceholders(first, args.slice(1), options);
  }
  /** @type {(value: unknown) => boolean} Node 10 inspects all or, after a first string, only the objects. */
  const printsBare = byVersion({
    10: (/** @type {unknown} */ value) => typeof first === 'string' && typeof value !== 'object',
    18: (value) => typeof value === 'string',
  });
  return args.map((value) => (printsBare(value) ? String(value) : inspect(value, options))).join(' ');
}

/** @param {unknown[]} args */
function format(...args) {
  return formatWithOptions({}, ...args);
}

module.exports = { format, formatWithOptions, inspect };
