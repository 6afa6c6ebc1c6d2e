'use strict';
const { validateHeaderName } = require('../http/fields.js');
const { customInspect } = require('../symbols.js');
const { asWebClass } = require('../web-class.js');

/** @type {WeakSet<Headers>} */
const immutable = new WeakSet();

/** @param {unknown} name @param {string} method */
function checkedName(name, method) {
  try {
    validateHeaderName(String(name));
  } catch {
    throw new TypeError(`Headers.${method}: "${name}" is an invalid header name.`);
  }
  return String(name).toLowerCase();
}

/** @param {unknown} value @param {string} method */
function checkedValue(value, method) {
  const text = String(value).replace(/^[\t\n\r ]+|[\t\n\r ]+$/g, '');
  if (['\0', '\r', '\n'].some((character) => text.includes(character))) throw new TypeError(`Headers.${method}: "${text}" is an invalid header value.`);
  return text;
}

/** The headers in the order and spelling in which they were given. @type {(headers: Headers) => [string, string][]} */
let asGiven;

class Headers {
  /** @type {Map<string, { name: string, values: string[] }>} */
  #fields = new Map();

  static {
    asGiven = (headers) => [...headers.#fields.values()].map(({ name }) => [name, headers.get(name) ?? '']);
  }

  /** @param {any} [init] */
  constructor(init = {}) {
    if (init === null || typeof init !== 'object') throw new TypeError('Headers constructor: init is not a sequence or a record.');
    for (const pair of init[Symbol.iterator] ? init : Object.entries(init)) {
      if (pair.length !== 2) throw new TypeError(`Headers constructor: expected name/value pair to be length 2, found ${pair.length}.`);
      this.append(pair[0], pair[1]);
    }
  }

  /** @param {unknown} name @param {string} method */
  #keyToChange(name, method) {
    if (immutable.has(this)) throw new TypeError('immutable');
    return checkedName(name, method);
  }

  /** @param {string} name @param {unknown} value */
  append(name, value) {
    const field = this.#fields.get(this.#keyToChange(name, 'append'));
    const text = checkedValue(value, 'append');
    if (field) field.values.push(text);
    else this.set(name, text);
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) { this.#fields.set(this.#keyToChange(name, 'set'), { name: String(name), values: [checkedValue(value, 'set')] }); }
  /** @param {string} name */
  delete(name) { this.#fields.delete(this.#keyToChange(name, 'delete')); }
  /** @param {string} name */
  has(name) { return this.#fields.has(checkedName(name, 'has')); }

  /** @param {string} name */
  get(name) {
    const key = checkedName(name, 'get');
    return this.#fields.get(key)?.values.join(key === 'cookie' ? '; ' : ', ') ?? null;
  }

  getSetCookie() { return [...this.#fields.get('set-cookie')?.values ?? []]; }

  *entries() {
    for (const key of [...this.#fields.keys()].sort()) {
      for (const value of key === 'set-cookie' ? this.getSetCookie() : [this.get(key)]) yield [key, value];
    }
  }

  *keys() { for (const [key] of this) yield key; }
  *values() { for (const [, value] of this) yield value; }
  [Symbol.iterator]() { return this.entries(); }

  /** @param {Function} visit @param {unknown} [self] */
  forEach(visit, self) { for (const [key, value] of this) visit.call(self, value, key, this); }

  /** @param {number} _depth @param {object} options @param {Function} inspect */
  [customInspect](_depth, options, inspect) { return `Headers ${inspect(Object.fromEntries(asGiven(this)), options)}`; }
}
asWebClass(Headers);

module.exports = { Headers, asGiven, immutable };
