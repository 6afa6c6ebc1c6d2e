'use strict';
// The ES module loader: the main module, import(), require() of a module, and import.meta.

const { evaluate, evaluateFully } = require('./body.js');
const { folderOf, loadFile } = require('./main.js');
const { SourceRecord, ValueRecord } = require('./record.js');

const modules = binding('modules');
const { builtinName } = modules;
const resolver = () => require('./resolve.js');
const errors = () => require('../errors.js');

/** @typedef {InstanceType<typeof import('./record.js').ModuleRecord>} ModuleRecord */

/** Older loaders read a module in the pool, as fs.promises.readFile does. */
const trips = byVersion({ 10: ['open', 'fstat', 'read', 'close'], 22: [] });
const readsCommonJSInPool = byVersion({ 10: true, 20: false });

/** How many microtasks the loader of each release puts before and after a module's code. */
const hops = byVersion({ 10: { before: 15, after: 12 }, 20: { before: 12, after: 5 }, 22: { before: 9, after: 6 }, 24: { before: 6, after: 6 } });

/** @type {Map<string, ModuleRecord>} */
const records = new Map();
/** @type {Map<string, object>} */
const metas = new Map();
/** @type {string | undefined} */
let mainFile;

/**
 * @param {string} url
 * @param {() => ModuleRecord} make
 */
function recordAt(url, make) {
  const record = records.get(url) ?? make();
  records.set(url, record);
  return record;
}

/**
 * @param {string} specifier
 * @param {string} referrer
 * @param {unknown} type
 */
function fetchRecord(specifier, referrer, type) {
  const name = builtinName(specifier);
  if (name) return recordAt(`node:${name}`, () => new ValueRecord(`node:${name}`, 'builtin', () => modules.builtin(name)));
  const { locate, checkImportable, fromURL } = resolver();
  const url = locate(specifier, referrer);
  const filename = fromURL(url);
  if (filename.endsWith('.json') && type !== 'json') {
    throw errors().codedError(TypeError, 'ERR_IMPORT_ATTRIBUTE_MISSING', `Module "${url}" needs an import attribute of "type: json"`);
  }
  return recordAt(keyOf(filename, url), () => {
    checkImportable(url, referrer);
    if (filename.endsWith('.json')) return new ValueRecord(filename, 'json', () => loadFile(filename).exports);
    const compiled = modules.compile(filename, modules.read(filename));
    if (compiled.module) return new SourceRecord(filename, compiled);
    return new ValueRecord(filename, 'commonjs', () => loadFile(filename, undefined, compiled).exports);
  });
}

/**
 * A query or fragment makes another instance of the same file.
 * @param {string} filename
 * @param {string} url
 */
const keyOf = (filename, url) => filename + url.replace(/^[^?#]*/, '');

/** @param {ModuleRecord} record */
function fetchRequested(record) {
  const { syntax } = record;
  if (record.loaded || !syntax) return record.requested;
  record.requested = syntax.requests.map(({ specifier, type, offset }) => {
    try {
      return fetchRecord(specifier, record.filename, type);
    } catch (error) {
      syntax.blame(error, offset);
      throw error;
    }
  });
  record.loaded = true;
  return record.requested;
}

/**
 * Compiles and links all that a module imports, and returns the whole graph.
 * @param {ModuleRecord} root
 */
function link(root) {
  const graph = new Set([root]);
  for (const record of graph) for (const other of fetchRequested(record)) graph.add(other);
  const fresh = [...graph].filter((record) => record.status === 'new');
  for (const record of fresh.reverse()) record.link();
  for (const record of fresh) record.status = 'linked';
  return graph;
}

/** @param {ModuleRecord} record */
function isReadInPool(record) {
  const kind = record instanceof ValueRecord ? record.kind : 'module';
  return trips.length > 0 && record.status === 'new' && kind !== 'builtin' && (kind !== 'commonjs' || readsCommonJSInPool);
}

/** @param {string} filename */
async function readInPool(filename) {
  for (const trip of trips) await new Promise((resolve) => modules.readInPool(filename, trip, () => resolve(undefined)));
}

/**
 * Takes the trips that reading a graph takes: a module's imports are read together, once it has been read.
 * @param {ModuleRecord} record
 * @param {Set<ModuleRecord>} seen
 * @returns {Promise<unknown>}
 */
async function readGraph(record, seen) {
  if (seen.has(record) || !isReadInPool(record)) return;
  seen.add(record);
  await (record.reading ??= readInPool(record.filename));
  await Promise.all(fetchRequested(record).map((other) => readGraph(other, seen)));
}

/**
 * Evaluates a module in a microtask of its own, which a trace can name.
 * @param {ModuleRecord} record
 * @returns {Promise<void>} settles two hops after the module does
 */
function evaluateSoon(record) {
  return new Promise((resolve, reject) => modules.queueMicrotask(record.filename, () => evaluateFully(record).then(resolve, reject)));
}

/**
 * @param {string} referrer
 * @param {unknown} specifier
 * @param {{ with?: { type?: string }, assert?: { type?: string } }} [options]
 */
async function importDynamically(referrer, specifier, options) {
  const text = `${specifier}`;
  for (let hop = 1; hop < hops.before; hop++) await undefined;
  const record = fetchRecord(text, referrer, (options?.with ?? options?.assert)?.type);
  if (isReadInPool(record)) await readGraph(record, new Set());
  link(record);
  await evaluateSoon(record);
  for (let hop = 3; hop < hops.after; hop++) await undefined;
  return record.namespace();
}

/**
 * @param {string} filename
 * @param {CompiledFile} compiled
 */
async function importMain(filename, compiled) {
  mainFile = filename;
  modules.setMainPending(true);
  try {
    const record = recordAt(filename, () => new SourceRecord(filename, compiled));
    if (isReadInPool(record)) await readGraph(record, new Set());
    link(record);
    await evaluateSoon(record);
    modules.setMainPending(false);
  } catch (error) {
    modules.setMainPending(false);
    modules.fail(error);
  }
}

/**
 * @param {string} filename
 * @param {CompiledFile} compiled
 * @param {string} [parent]
 */
function requireModule(filename, compiled, parent) {
  const { codedError } = errors();
  if (byVersion({ 10: true, 20: false })) {
    const advice = `Instead change the require of ${filename} to a dynamic import() which is available in all CommonJS modules.`;
    throw codedError(Error, 'ERR_REQUIRE_ESM', `require() of ES Module ${filename} not supported.\n${advice}`);
  }
  const record = recordAt(filename, () => new SourceRecord(filename, compiled));
  if (record.status === 'evaluating') {
    throw codedError(Error, 'ERR_REQUIRE_CYCLE_MODULE', `Cannot require() ES Module ${filename} in a cycle. (from ${parent})`);
  }
  if ([...link(record)].some((other) => other.syntax?.awaits)) {
    const message = `require() cannot be used on an ESM graph with top-level await. Use import() instead.\n  From ${parent} \n  Requiring ${filename} `;
    throw codedError(Error, 'ERR_REQUIRE_ASYNC_MODULE', message);
  }
  evaluate(record);
  return record.names().includes('module.exports') ? /** @type {any} */ (record.namespace())['module.exports'] : record.namespace();
}

/** @param {string} filename */
function makeMeta(filename) {
  const { locate, toURL } = resolver();
  /** @param {string} specifier */
  const resolve = (specifier) => (builtinName(specifier) ? `node:${builtinName(specifier)}` : locate(specifier, filename));
  const [dirname, url] = [folderOf(filename), toURL(filename)];
  const properties = byVersion({
    10: /** @type {object} */ ({ url }),
    20: { dirname, filename, resolve, url },
    22: { dirname, filename, main: filename === mainFile, resolve, url },
  });
  return Object.assign(Object.create(null), properties);
}

/** @param {string} filename */
function metaOf(filename) {
  if (!metas.has(filename)) metas.set(filename, makeMeta(filename));
  return metas.get(filename);
}

module.exports = { importDynamically, importMain, metaOf, requireModule };
