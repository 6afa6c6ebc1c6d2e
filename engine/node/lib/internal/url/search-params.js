'use strict';

const { customInspect } = require('../symbols.js');
const { validateFunction } = require('../validate.js');
const { asWebClass, requireArguments } = require('../web-class.js');
const { percentDecode, percentEncode } = require('./percent.js');

/** @typedef {[name: string, value: string]} Pair */
/** @typedef {{ params: URLSearchParams, reset(search: string): void }} Link */
/** @typedef {(value: unknown, options: object) => string} Inspect */

/** @type {WeakMap<object, { pairs: Pair[], onChange?: (query: string) => void }>} */
const states = new WeakMap();

/** @param {object} params */
function stateOf(params) {
  const state = states.get(params);
  if (!state) throw require('../errors.js').invalidThis('URLSearchParams');
  return state;
}

/**
 * @param {object} params
 * @param {Pair[]} pairs
 */
function update(params, pairs) {
  Object.assign(stateOf(params), { pairs }).onChange?.(params.toString());
}

/**
 * @param {string} search
 * @returns {Pair[]}
 */
function parsePairs(search) {
  const fields = search.replace(/^\?/, '').replaceAll('+', ' ').split('&').filter(Boolean);
  return fields.map((field) => {
    const [name, ...value] = field.split('=');
    return [percentDecode(name), percentDecode(value.join('='))];
  });
}

/**
 * @param {any} init
 * @returns {Pair[]}
 */
function pairsFrom(init) {
  if (Object(init) !== init) return parsePairs(`${init ?? ''}`);
  return [...(init[Symbol.iterator] ? init : Object.entries(init))].map((entry) => {
    const pair = typeof entry === 'object' && entry?.[Symbol.iterator] ? [...entry] : [];
    if (pair.length === 2) return [`${pair[0]}`, `${pair[1]}`];
    throw require('../errors.js').codedError(
      TypeError,
      'ERR_INVALID_TUPLE',
      'Each query pair must be an iterable [name, value] tuple',
    );
  });
}

/**
 * @param {unknown} name
 * @param {unknown} [value]
 * @returns {(pair: Pair) => boolean}
 */
const matching = (name, value) => (pair) => pair[0] === `${name}` && (value === undefined || pair[1] === `${value}`);

/**
 * It reads the list afresh at each step, so it sees changes made while it runs.
 * @template Item
 * @param {object} params
 * @param {(pair: Pair) => Item} pick
 * @returns {IterableIterator<Item>}
 */
function iterate(params, pick) {
  let index = 0;
  return Object.assign(Object.create(Object.getPrototypeOf(Object.getPrototypeOf([].values()))), {
    next() {
      const pair = stateOf(params).pairs[index];
      if (pair) index++;
      return { value: pair && pick(pair), done: !pair };
    },
    [customInspect](/** @type {number} */ _depth, /** @type {object} */ options, /** @type {Inspect} */ inspect) {
      const items = stateOf(params)
        .pairs.slice(index)
        .map((pair) => inspect(pick(pair), options));
      return `URLSearchParams Iterator { ${items.join(', ')} }`;
    },
  });
}

class URLSearchParams {
  /** @param {unknown} [init] */
  constructor(init = undefined) {
    states.set(this, { pairs: pairsFrom(init) });
  }

  get size() {
    return stateOf(this).pairs.length;
  }

  append(/** @type {unknown} */ name, /** @type {unknown} */ value) {
    requireArguments(arguments.length, 'name', 'value');
    update(this, [...stateOf(this).pairs, [`${name}`, `${value}`]]);
  }

  delete(/** @type {unknown} */ name, /** @type {unknown} */ value = undefined) {
    requireArguments(arguments.length, 'name');
    update(
      this,
      stateOf(this).pairs.filter((pair) => !matching(name, value)(pair)),
    );
  }

  get(/** @type {unknown} */ name) {
    requireArguments(arguments.length, 'name');
    return stateOf(this).pairs.find(matching(name))?.[1] ?? null;
  }

  getAll(/** @type {unknown} */ name) {
    requireArguments(arguments.length, 'name');
    return stateOf(this)
      .pairs.filter(matching(name))
      .map((pair) => pair[1]);
  }

  has(/** @type {unknown} */ name, /** @type {unknown} */ value = undefined) {
    requireArguments(arguments.length, 'name');
    return stateOf(this).pairs.some(matching(name, value));
  }

  set(/** @type {unknown} */ name, /** @type {unknown} */ value) {
    requireArguments(arguments.length, 'name', 'value');
    const first = stateOf(this).pairs.findIndex(matching(name));
    const others = stateOf(this).pairs.filter((pair) => !matching(name)(pair));
    others.splice(first < 0 ? others.length : first, 0, [`${name}`, `${value}`]);
    update(this, others);
  }

  sort() {
    update(
      this,
      stateOf(this).pairs.sort(([a], [b]) => Number(a > b) - Number(a < b)),
    );
  }

  entries() {
    return iterate(this, (pair) => [...pair]);
  }

  keys() {
    return iterate(this, (pair) => pair[0]);
  }

  values() {
    return iterate(this, (pair) => pair[1]);
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  forEach(/** @type {Function} */ callback, /** @type {unknown} */ receiver = undefined) {
    validateFunction(callback, 'callback');
    for (const [name, value] of this) callback.call(receiver, value, name, this);
  }

  toString() {
    return stateOf(this)
      .pairs.map((pair) => pair.map((text) => percentEncode(text, 'form').replaceAll(' ', '+')).join('='))
      .join('&');
  }

  [customInspect](
    /** @type {number} */ depth,
    /** @type {{ breakLength: number }} */ options,
    /** @type {Inspect} */ inspect,
  ) {
    if (depth < 0) return '[Object]';
    const entries = stateOf(this).pairs.map((pair) => pair.map((text) => inspect(text, options)).join(' => '));
    const line = entries.join(', ');
    const body = line.length > options.breakLength ? `\n  ${entries.join(',\n  ')} ` : line && ` ${line} `;
    return `${this.constructor.name} {${body}}`;
  }
}
asWebClass(URLSearchParams);

/**
 * The `searchParams` of a URL: each tells the other of its changes.
 * @param {string} search
 * @param {(query: string) => void} onChange
 * @returns {Link}
 */
function link(search, onChange) {
  const params = new URLSearchParams(search);
  stateOf(params).onChange = onChange;
  return {
    params,
    reset(changed) {
      stateOf(params).pairs = parsePairs(changed);
    },
  };
}

module.exports = { URLSearchParams, link };
