'use strict';
// One node of the module graph: its exports, and the links from its imports to those of others.

/** @typedef {{ owner: ModuleRecord, name: string }} Binding `*` names the owner's namespace. */

class ModuleRecord {
  /** @type {ModuleRecord[]} */
  requested = [];
  /** @type {'new' | 'linked' | 'evaluating' | 'waiting' | 'evaluated'} */
  status = 'new';
  /** @type {{ error: unknown } | undefined} */
  failure;
  /** The place of a waiting module in the order of evaluation. */
  order = 0;
  /** How many of the modules it imports it still waits for. */
  pending = 0;
  /** @type {ModuleRecord[]} */
  importers = [];
  /** @type {{ resolve: (value: void) => void, reject: (error: unknown) => void }[]} */
  watchers = [];
  /** `requested` is filled in. */
  loaded = false;
  /** @type {Promise<void> | undefined} */
  reading;
  /** @type {object | undefined} */
  #namespace;

  /** @param {string} filename */
  constructor(filename) {
    this.filename = filename;
  }

  /** @returns {ModuleSyntax | undefined} */
  get syntax() { return undefined; }

  /**
   * @param {Set<ModuleRecord>} [_seen]
   * @returns {string[]}
   */
  names(_seen) { return []; }

  /**
   * @param {string} name
   * @param {Set<string>} [_seen]
   * @returns {Binding | 'ambiguous' | undefined}
   */
  resolve(name, _seen) { return this.names().includes(name) ? { owner: this, name } : undefined; }

  /**
   * @param {string} _name
   * @returns {unknown}
   */
  read(_name) { return undefined; }

  link() {}

  namespace() {
    return (this.#namespace ??= makeNamespace(this));
  }
}

/** @param {Binding} binding */
const valueOf = ({ owner, name }) => (name === '*' ? owner.namespace() : owner.read(name));

/** @param {ModuleRecord} record */
function makeNamespace(record) {
  /** @type {Map<PropertyKey, Binding>} */
  const bindings = new Map();
  const target = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } });
  for (const name of record.names().sort()) {
    const found = record.resolve(name);
    if (typeof found !== 'object') continue;
    bindings.set(name, found);
    target[name] = undefined;
  }
  /** @param {PropertyKey} key */
  const refresh = (key) => {
    const found = bindings.get(key);
    if (found) target[key] = valueOf(found);
    return target[key];
  };
  return new Proxy(Object.seal(target), {
    get: (_, key) => refresh(key),
    getOwnPropertyDescriptor: (_, key) => (refresh(key), Reflect.getOwnPropertyDescriptor(target, key)),
    set: () => false,
    defineProperty: () => false,
  });
}

/** A built-in, CommonJS or JSON module, whose exports are the properties of one value. */
class ValueRecord extends ModuleRecord {
  /** @type {any} */
  value;

  /**
   * @param {string} filename
   * @param {'builtin' | 'commonjs' | 'json'} kind
   * @param {() => unknown} load
   */
  constructor(filename, kind, load) {
    super(filename);
    this.kind = kind;
    this.load = load;
    if (kind !== 'commonjs') this.value = load();
  }

  names() {
    const hasNames = this.kind !== 'json' && Object(this.value) === this.value;
    return [...new Set(['default', ...(hasNames ? Object.keys(this.value) : [])])];
  }

  /**
   * @param {string} name
   * @returns {Binding | 'ambiguous' | undefined}
   */
  resolve(name) {
    // What CommonJS exports is known only once it has run, so its importers are checked again then.
    const unknown = this.kind === 'commonjs' && this.status !== 'evaluated';
    return unknown ? { owner: this, name } : super.resolve(name);
  }

  /** @param {string} name */
  read(name) {
    return name === 'default' ? this.value : this.value?.[name];
  }
}

/** An ES module. */
class SourceRecord extends ModuleRecord {
  #syntax;
  #imports = Object.create(null);
  /** @type {(() => unknown)[]} */
  #getters;

  /**
   * @param {string} filename
   * @param {CompiledFile} compiled
   */
  constructor(filename, compiled) {
    super(filename);
    this.#syntax = /** @type {ModuleSyntax} */ (compiled.module);
    /** @type {Generator<any>} */
    this.body = Reflect.apply(compiled.instantiate(this.#imports), undefined, []);
    this.#getters = this.body.next().value;
  }

  get syntax() { return this.#syntax; }

  /** @param {Set<ModuleRecord>} [seen] */
  names(seen = new Set()) {
    if (seen.has(this)) return [];
    seen.add(this);
    const { exports, reexports, stars } = this.#syntax;
    const inherited = stars.flatMap((request) => this.requested[request].names(seen)).filter((name) => name !== 'default');
    return [...new Set([...exports, ...reexports.map((entry) => entry.as), ...inherited])];
  }

  /**
   * @param {string} name
   * @param {Set<string>} [seen]
   * @returns {Binding | 'ambiguous' | undefined}
   */
  resolve(name, seen = new Set()) {
    const { exports, reexports, stars } = this.#syntax;
    if (exports.includes(name)) return { owner: this, name };
    if (seen.has(`${name} ${this.filename}`)) return undefined;
    seen.add(`${name} ${this.filename}`);
    const passed = reexports.find((entry) => entry.as === name);
    if (passed) return this.#follow(passed, seen);
    const found = name === 'default' ? [] : stars.flatMap((request) => this.requested[request].resolve(name, seen) ?? []);
    // A CommonJS module that has not run yet claims every name.
    const certain = found.filter((one) => one === 'ambiguous' || one.owner.syntax || one.owner.names().includes(one.name));
    const [first = found[0]] = certain;
    const agree = certain.every((one) => typeof one === 'object' && typeof first === 'object' && one.owner === first.owner && one.name === first.name);
    return agree ? first : 'ambiguous';
  }

  /**
   * @param {ImportEntry} entry
   * @param {Set<string>} [seen]
   */
  #follow({ request, name }, seen) {
    const owner = this.requested[request];
    return name === '*' ? { owner, name } : owner.resolve(name, seen);
  }

  /** @param {string} name */
  read(name) {
    return this.#getters[this.#syntax.exports.indexOf(name)]();
  }

  link() {
    for (const entry of this.#syntax.reexports) this.#find(entry);
    for (const entry of this.#syntax.imports) {
      const found = this.#find(entry);
      Object.defineProperty(this.#imports, entry.as, { get: () => valueOf(found), set: refuseAssignment, configurable: true });
    }
  }

  /** @param {ImportEntry} entry */
  #find(entry) {
    const found = this.#follow(entry);
    if (typeof found === 'object') return found;
    const { specifier } = this.#syntax.requests[entry.request];
    const source = this.requested[entry.request];
    let message = `The requested module '${specifier}' does not provide an export named '${entry.name}'`;
    if (found === 'ambiguous') {
      message = `The requested module '${specifier}' contains conflicting star exports for name '${entry.name}'`;
    } else if (source instanceof ValueRecord && source.kind === 'commonjs') {
      message = `Named export '${entry.name}' not found. The requested module '${specifier}' is a CommonJS module, which may not support all module.exports as named exports.`;
    }
    throw this.#syntax.linkError(entry.offset, message);
  }
}

function refuseAssignment() {
  throw new TypeError('Assignment to constant variable.');
}

module.exports = { ModuleRecord, SourceRecord, ValueRecord };
