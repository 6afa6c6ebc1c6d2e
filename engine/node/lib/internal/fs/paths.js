'use strict';
// Plans that make one call on a path.

const { encodeName, toFlags, toMilliseconds, toMode, toOptions, toPath } = require('./arguments.js');
const { validateBoolean, validateInteger } = require('../validate.js');

/** @typedef {import('./drive.js').Planner} Planner */

/**
 * @param {'stat' | 'lstat'} op
 * @returns {Planner}
 */
const statBy = (op) =>
  function* (form, path, options = undefined) {
    try {
      return require('./stats.js').toStats(yield { op, path: toPath(path) }, options);
    } catch (error) {
      const { code } = /** @type {FsFailure} */ (error);
      const isAbsent = code === 'ENOENT' || (code === 'ENOTDIR' && op === 'stat' && byVersion({ 10: false, 22: true }));
      const mayBeAbsent = options?.throwIfNoEntry === false && (form === 'sync' || byVersion({ 10: false, 26: true }));
      if (!isAbsent || !mayBeAbsent) throw error;
    }
  };

/** @satisfies {Record<string, Planner>} */
const plans = {
  stat: statBy('stat'),
  lstat: statBy('lstat'),

  *open(_, path, flags = undefined, mode = undefined) {
    return yield { op: 'open', path: toPath(path), flags: toFlags(flags), mode: toMode(mode, 0o666) };
  },

  *access(_, path, mode = undefined) {
    validateInteger(mode ?? 0, 'mode', 0, 7);
    yield { op: 'access', path: toPath(path), mode: mode ?? 0 };
  },

  *mkdir(_, path, options = undefined) {
    const { recursive = false, mode } = typeof options === 'object' ? (options ?? {}) : { mode: options };
    validateBoolean(recursive, 'options.recursive');
    const request = { op: 'mkdir', path: toPath(path), mode: toMode(mode, 0o777) };
    if (!recursive) return yield request;
    const first = yield* require('./tree.js').makeFolders(request);
    return byVersion({ 10: undefined, 18: first });
  },

  *mkdtemp(_, prefix, options = undefined) {
    const { encoding } = toOptions(options);
    return encodeName(yield { op: 'mkdtemp', path: toPath(prefix, 'prefix') }, encoding);
  },

  *unlink(_, path) {
    yield { op: 'unlink', path: toPath(path) };
  },

  *rename(_, from, to) {
    yield { op: 'rename', path: toPath(from, 'oldPath'), dest: toPath(to, 'newPath') };
  },

  *copyFile(_, from, to, mode = undefined) {
    validateInteger(mode ?? 0, 'mode', 0, 7);
    yield { op: 'copyfile', path: toPath(from, 'src'), dest: toPath(to, 'dest'), flags: mode ?? 0 };
  },

  *symlink(_, target, path) {
    yield { op: 'symlink', path: toPath(target, 'target'), dest: toPath(path) };
  },

  *readlink(_, path, options = undefined) {
    const { encoding } = toOptions(options);
    return encodeName(yield { op: 'readlink', path: toPath(path) }, encoding);
  },

  *chmod(_, path, mode) {
    yield { op: 'chmod', path: toPath(path), mode: toMode(mode) };
  },

  *utimes(_, path, atime, mtime) {
    yield { op: 'utime', path: toPath(path), times: [toMilliseconds(atime, 'time'), toMilliseconds(mtime, 'time')] };
  },

  *truncate(form, path, length = 0) {
    validateInteger(length, 'len');
    const fd = yield { op: 'open', path: toPath(path), flags: toFlags('r+'), inner: true };
    const work = require('./descriptors.js').ftruncate(form, fd, length);
    const leavesOpen = form === 'promise' && byVersion({ 10: true, 18: false });
    yield* leavesOpen ? work : require('./whole-file.js').thenClose(fd, work);
  },
};

module.exports = plans;
