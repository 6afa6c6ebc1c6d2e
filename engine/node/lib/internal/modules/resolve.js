'use strict';
// From what a program asks for to a file of its own.

const { codedError, invalidArgType, invalidArgValue } = require('../errors.js');
const { folderOf } = require('./main.js');

const { kindOf, read } = binding('modules');

const noPackages = 'Loopscope runs built-in modules and your own files: npm packages are not available.';

/** @param {string} specifier */
const isPath = (specifier) => /^(\/|\.\.?(\/|$))/.test(specifier);

/**
 * @param {string} folder
 * @param {string} path
 */
function join(folder, path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of (path.startsWith('/') ? path : `${folder}/${path}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

/** @param {string} filename */
const toURL = (filename) => `file://${encodeURI(filename).replace(/[?#]/g, encodeURIComponent)}`;

/** @param {string} url */
const fromURL = (url) => decodeURIComponent(url.replace(/^file:(\/\/)?|[?#].*$/g, ''));

/** @param {string} filename */
function readJSON(filename) {
  try {
    return JSON.parse(read(filename).replace(/^\ufeff/, ''));
  } catch (error) {
    if (error instanceof SyntaxError) throw new SyntaxError(`${filename}: ${error.message}`);
    throw error;
  }
}

/** @param {string} path */
const withExtension = (path) => [path, `${path}.js`, `${path}.json`].find((candidate) => kindOf(candidate) === 'file');

/** @param {string} folder */
function entryOf(folder) {
  const manifest = `${folder}/package.json`;
  const entry = kindOf(manifest) === 'file' && readJSON(manifest).main;
  return (entry && withExtension(join(folder, entry))) || withExtension(`${folder}/index`);
}

/** @param {string} specifier */
const unknownBuiltin = (specifier) => codedError(Error, 'ERR_UNKNOWN_BUILTIN_MODULE', `No such built-in module: ${specifier}`);

/**
 * @param {unknown} id
 * @param {{ filename: string }} owner
 * @returns {string}
 */
function resolveRequire(id, owner) {
  if (typeof id !== 'string') throw invalidArgType('id', 'string', id);
  if (id === '') throw invalidArgValue('id', id, 'must be a non-empty string');
  if (id.startsWith('node:')) throw unknownBuiltin(id);
  const path = join(folderOf(owner.filename), id);
  const found = isPath(id) && ((!id.endsWith('/') && withExtension(path)) || entryOf(path));
  if (found) return found;
  const requireStack = [];
  for (let /** @type {any} */ file = owner; file; file = file.parent) requireStack.push(file.filename);
  const lines = [`Cannot find module '${id}'`, ...(isPath(id) ? [] : [noPackages]), 'Require stack:', ...requireStack.map((name) => `- ${name}`)];
  throw Object.assign(new Error(lines.join('\n')), { code: 'MODULE_NOT_FOUND', requireStack });
}

/**
 * The URL of a file or a built-in, which need not exist.
 * @param {string} specifier
 * @param {string} referrer a file's name
 */
function locate(specifier, referrer) {
  if (specifier.startsWith('node:')) throw unknownBuiltin(specifier);
  if (specifier.startsWith('data:')) binding('refusal').refuse('data: URLs in import');
  if (isPath(specifier) || specifier.startsWith('file:')) {
    const [suffix] = /[?#].*$/.exec(specifier) ?? [''];
    return toURL(join(folderOf(referrer), fromURL(specifier))) + suffix;
  }
  const scheme = /^[a-z][a-z\d+.-]*:/i.exec(specifier);
  if (scheme) {
    const message = `Only URLs with a scheme in: file, data, and node are supported by the default ESM loader. Received protocol '${scheme[0]}'`;
    throw codedError(Error, 'ERR_UNSUPPORTED_ESM_URL_SCHEME', message);
  }
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  throw codedError(Error, 'ERR_MODULE_NOT_FOUND', `Cannot find package '${name}' imported from ${referrer}\n${noPackages}`);
}

/**
 * @param {string} url
 * @param {string} referrer
 */
function checkImportable(url, referrer) {
  const filename = fromURL(url);
  const kind = kindOf(filename);
  if (kind === 'directory') {
    const message = `Directory import '${filename}' is not supported resolving ES modules imported from ${referrer}`;
    throw Object.assign(codedError(Error, 'ERR_UNSUPPORTED_DIR_IMPORT', message), { url });
  }
  if (kind !== 'file') {
    throw Object.assign(codedError(Error, 'ERR_MODULE_NOT_FOUND', `Cannot find module '${filename}' imported from ${referrer}`), { url });
  }
  const [extension = ''] = /\.[^./]*$/.exec(filename) ?? [];
  if (!/^(\.[cm]?[jt]s|\.json|)$/.test(extension)) {
    throw codedError(TypeError, 'ERR_UNKNOWN_FILE_EXTENSION', `Unknown file extension "${extension}" for ${filename}`);
  }
}

module.exports = { checkImportable, fromURL, locate, readJSON, resolveRequire, toURL };
