'use strict';
// Plans that walk folders.

const { encodeName, toOptions, toPath } = require('./arguments.js');
const { runNow } = require('./drive.js');

/** @typedef {import('./drive.js').Plan} Plan */
/** @typedef {import('./drive.js').Planner} Planner */

const paths = () => require('../../path.js');
const DIRECTORY_ENTRY = 2;
/** @param {{ mode: number }} info */
const isDirectory = ({ mode }) => (mode & 0o170000) === 0o040000;
/** @param {{ mode: number }} info */
const isLink = ({ mode }) => (mode & 0o170000) === 0o120000;

/**
 * Makes a call that is expected to fail in one way, and then gives undefined.
 * @param {string} code
 * @param {FsRequest} request
 * @returns {Plan}
 */
function* unless(code, request) {
  try {
    return (yield request) ?? true;
  } catch (error) {
    if (/** @type {FsFailure} */ (error).code !== code) throw error;
  }
}

/**
 * A folder is listed only after removing it has failed, and its entries go side by side.
 * @param {string} path
 * @returns {Plan}
 */
function* removeTree(path) {
  const info = yield* unless('ENOENT', { op: 'lstat', path, inner: true });
  if (!info) return;
  if (!isDirectory(info)) {
    yield* unless('ENOENT', { op: 'unlink', path });
  } else if (!(yield* unless('ENOTEMPTY', { op: 'rmdir', path }))) {
    const { names } = yield { op: 'scandir', path, inner: true };
    yield names.map((/** @type {string} */ name) => removeTree(`${path}/${name}`));
    yield { op: 'rmdir', path };
  }
}

/**
 * Tries the deepest folder first, and goes up for as long as a parent is missing.
 * @param {FsRequest & { path: string }} request
 * @returns {Plan} the first folder that had to be made, if any
 */
function* makeFolders(request, mayLackParent = true) {
  try {
    yield request;
    return request.path;
  } catch (error) {
    const { code } = /** @type {FsFailure} */ (error);
    const parent = request.path.replace(/\/+[^/]+\/*$/, '');
    if (code === 'ENOENT' && mayLackParent && parent && parent !== request.path) {
      const first = yield* makeFolders({ ...request, path: parent, inner: true });
      yield* makeFolders(request, false);
      return first;
    }
    const existing = code === 'EEXIST' && (yield* unless('ENOENT', { ...request, op: 'stat' }));
    if (!existing || !isDirectory(existing)) throw error;
  }
}

/** @param {string} path */
function isDirectoryError(path) {
  const info = { code: 'EISDIR', message: 'is a directory', path, syscall: 'rm', errno: 21 };
  const message = `Path is a directory: rm returned EISDIR (is a directory) ${path}`;
  const error = require('../errors.js').codedError(Error, 'ERR_FS_EISDIR', message);
  Object.defineProperty(error, 'name', { value: 'SystemError', writable: true, configurable: true });
  return Object.assign(error, { info, errno: info.errno, syscall: info.syscall, path });
}

/** @typedef {(below: string) => Plan} Lister lists one folder, and gives the folders in it */
/** @typedef {(list: Lister) => Plan} Walk */

/**
 * @param {Lister} list
 * @param {'shift' | 'pop'} take
 * @returns {Plan}
 */
function* oneByOne(list, take, waiting = ['']) {
  while (waiting.length > 0) waiting.push(...(yield* list(/** @type {string} */ (waiting[take]()))));
}

/**
 * @param {Lister} list
 * @returns {Plan}
 */
function* sideBySide(list, below = '') {
  yield (yield* list(below)).map((/** @type {string} */ folder) => sideBySide(list, folder));
}

/** @type {Record<string, Walk>} */
const { topOnly, breadthFirst, depthFirst, atOnce, inOneTrip } = {
  topOnly: (list) => list(''),
  breadthFirst: (list) => oneByOne(list, 'shift'),
  depthFirst: (list) => oneByOne(list, 'pop'),
  *atOnce(list) {
    yield (resume) => resume(null, runNow('fs.readdir', oneByOne(list, 'shift')));
  },
  *inOneTrip(list) {
    runNow('fs.readdir', oneByOne(list, 'shift', yield* list('')), false);
  },
};

/** How each form walks a tree for `readdir`'s recursive option. */
const WALKS = {
  sync: byVersion({ 10: topOnly, 20: breadthFirst }),
  callback: byVersion({ 10: topOnly, 20: atOnce, 22: sideBySide, 26: inOneTrip }),
  promise: byVersion({ 10: topOnly, 20: depthFirst, 26: inOneTrip }),
};

/** @satisfies {Record<string, Planner>} */
const plans = {
  *rm(_, given, options = undefined) {
    const path = toPath(given);
    const { force, recursive } = options ?? {};
    const check = { op: 'lstat', path, inner: true };
    const info = force ? yield* unless('ENOENT', check) : yield check;
    if (info && isDirectory(info) && !recursive) throw isDirectoryError(path);
    yield* removeTree(path);
  },

  *rmdir(_, given, options = undefined) {
    const path = toPath(given);
    if (options?.recursive && byVersion({ 10: false, 26: true })) {
      throw require('../errors.js').invalidArgValue('options.recursive', options.recursive, 'is no longer supported');
    }
    if (options?.recursive && byVersion({ 10: false, 18: true })) {
      const warning =
        'In future versions of Node.js, fs.rmdir(path, { recursive: true }) will be removed. Use fs.rm(path, { recursive: true }) instead';
      process.emitWarning(warning, 'DeprecationWarning', 'DEP0147');
      if (isDirectory(yield { op: 'lstat', path, inner: true })) return yield* removeTree(path);
    }
    yield { op: 'rmdir', path };
  },

  *readdir(form, given, options = undefined) {
    const top = toPath(given);
    const { encoding, withFileTypes, recursive } = toOptions(options);
    /** @type {unknown[]} */
    const found = [];
    /** @type {Lister} */
    function* list(below) {
      const path = below ? paths().join(top, below) : top;
      const { names, types } = yield { op: 'scandir', path };
      const folders = [];
      for (const [i, name] of names.entries()) {
        const relative = below ? `${below}/${name}` : name;
        const shown = encodeName(withFileTypes ? name : relative, encoding);
        found.push(withFileTypes ? new (require('./stats.js').Dirent)(shown, types[i], path) : shown);
        if (types[i] === DIRECTORY_ENTRY) folders.push(relative);
      }
      return folders;
    }
    yield* recursive ? WALKS[form](list) : list('');
    return found;
  },

  /** Except as a promise, Node resolves a path itself, with a call for each part. */
  *realpath(form, given, options = undefined) {
    const { encoding } = toOptions(options);
    if (form === 'promise') return encodeName(yield { op: 'realpath', path: toPath(given) }, encoding);
    const real = new Set();
    let parts = paths().resolve(toPath(given)).split('/');
    for (let count = 2; count <= parts.length; count++) {
      const path = parts.slice(0, count).join('/') || '/';
      if (real.has(path)) continue;
      if (!isLink(yield { op: 'lstat', path, inner: count < parts.length })) {
        real.add(path);
        continue;
      }
      yield { op: 'stat', path, inner: true };
      const target = yield { op: 'readlink', path, inner: true };
      parts = paths()
        .resolve(path, '..', target, ...parts.slice(count))
        .split('/');
      count = 1;
    }
    return encodeName(parts.join('/'), encoding);
  },
};

module.exports = { ...plans, makeFolders };
