'use strict';
// CommonJS, and the start of the program. A program of one file that requires only built-ins loads nothing else from this folder.

const { builtin, builtinName, compile, read } = binding('modules');

const resolver = () => require('./resolve.js');
const esm = () => require('./esm.js');

/** @param {string} filename */
const folderOf = (filename) => filename.slice(0, filename.lastIndexOf('/')) || '/';

/** @type {Record<string, Module>} */
const cache = Object.create(null);

/** @type {Module | undefined} */
let main;

class Module {
  /**
   * @param {string} [id]
   * @param {Module} [parent]
   */
  constructor(id = '', parent = undefined) {
    this.id = id;
    this.path = folderOf(id);
    /** @type {any} */
    this.exports = {};
    this.filename = id;
    this.loaded = false;
    /** @type {Module[]} */
    this.children = [];
    this.paths = [`${this.path}/node_modules`, '/node_modules'];
    Object.defineProperty(this, 'parent', { value: parent, writable: true, configurable: true });
  }

  /** @param {string} id */
  require(id) {
    const name = builtinName(id);
    return name ? builtin(name) : loadFile(resolver().resolveRequire(id, this), this).exports;
  }
}

/** @param {Module} owner */
function makeRequire(owner) {
  const made = { require: (/** @type {string} */ id) => owner.require(id) }.require;
  /** @param {string} id */
  const resolve = (id) => (builtinName(id) ? id : resolver().resolveRequire(id, owner));
  return Object.assign(made, { resolve, main, cache });
}

/**
 * @param {Module} file
 * @param {CompiledFile} compiled
 */
function run(file, compiled) {
  compiled.instantiate().call(file.exports, file.exports, makeRequire(file), file, file.filename, file.path);
}

/**
 * @param {string} filename
 * @param {Module} [parent]
 * @param {CompiledFile} [compiled] the file, if it has been compiled already
 */
function loadFile(filename, parent, compiled) {
  if (cache[filename]) return cache[filename];
  const file = (cache[filename] = new Module(filename, parent));
  parent?.children.push(file);
  try {
    if (filename.endsWith('.json')) {
      file.exports = resolver().readJSON(filename);
    } else {
      compiled ??= compile(filename, read(filename));
      if (compiled.module) file.exports = esm().requireModule(filename, compiled, parent?.filename);
      else run(file, compiled);
    }
    file.loaded = true;
  } finally {
    if (!file.loaded) delete cache[filename];
    if (!file.loaded) parent?.children.pop();
  }
  return file;
}

/**
 * @param {string} filename
 * @param {string} source
 */
function runMain(filename, source) {
  const compiled = compile(filename, source);
  if (compiled.module) return esm().importMain(filename, compiled);
  main = cache[filename] = new Module(filename, /** @type {any} */ (null));
  main.id = '.';
  run(main, compiled);
  main.loaded = true;
}

/**
 * Starts a Worker that was given its source.
 * @param {string} source
 * @param {string} filename
 */
const runEval = (source, filename) => runMain(filename, source);

/**
 * Starts a Worker that was given a file.
 * @param {string} path
 */
function runFile(path) {
  const filename = resolver().resolveRequire(path, { filename: path });
  runMain(filename, read(filename));
}

module.exports = { Module, cache, folderOf, loadFile, makeRequire, runEval, runFile, runMain };
