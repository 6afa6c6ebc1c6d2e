'use strict';
// The fs module: the callback and Sync forms of each plan in internal/fs.

const { runInPool, runNow, withName } = require('./internal/fs/drive.js');
const { ON_DESCRIPTORS, ON_PATHS } = require('./internal/fs/plans.js');
const { refuseAll } = require('./internal/refuse-all.js');
const { lazyExports } = require('./internal/lazy.js');

/** @typedef {import('./internal/fs/drive.js').Planner} Planner */

/** @type {Record<string, string[] | undefined>} the functions whose callback gets two results */
const RESULT_NAMES = {
  read: ['bytesRead', 'buffer'],
  readv: ['bytesRead', 'buffers'],
  write: ['bytesWritten', 'buffer'],
  writev: ['bytesWritten', 'buffer'],
};

/** @type {Record<string, any>} */
const fs = {};

/**
 * Removes the callback from a call's arguments.
 * @param {any[]} args
 * @param {number} required how many arguments must come before it
 * @returns {(...results: unknown[]) => void}
 */
function takeCallback(args, required) {
  while (args.length > required && args.at(-1) === undefined) args.pop();
  const callback = args.length > required ? args.pop() : undefined;
  if (typeof callback === 'function') return callback;
  const errors = require('./internal/errors.js');
  throw byVersion({ 10: true, 18: false })
    ? errors.codedError(TypeError, 'ERR_INVALID_CALLBACK', 'Callback must be a function')
    : errors.invalidArgType('cb', 'function', callback);
}

/**
 * @param {string} name
 * @param {() => Planner} load
 */
function callbackForm(name, load) {
  const resultNames = RESULT_NAMES[name];
  const form = withName(name, (/** @type {any[]} */ ...args) => {
    if (name === 'close') args[1] ??= throwIfFailed;
    const callback = takeCallback(args, load().length - 1);
    let answered = false;
    /** @type {import('./internal/fs/drive.js').Finish} */
    const finish = (error, value, lastOp) => {
      answered = true;
      let results = value === undefined ? [] : [value];
      if (resultNames) results = error ? [0, args[1]] : Object.values(value);
      // With no trip made, a read or a write calls back in a tick, and anything else at once.
      if (lastOp || !resultNames) callback(error, ...results);
      else binding('scheduler').nextTick(`fs.${name} callback`, callback, null, ...results);
    };
    try {
      runInPool(`fs.${name}`, load()('callback', ...args), callback, finish);
    } catch (error) {
      if (answered || /** @type {Error} */ (error).name !== 'AbortError') throw error;
      finish(error, undefined, undefined);
    }
  });
  return resultNames
    ? Object.defineProperty(form, Symbol.for('loopscope.promisify.resultNames'), { value: resultNames })
    : form;
}

/** @param {unknown} error */
function throwIfFailed(error) {
  if (error) throw error;
}

/**
 * @param {string} name
 * @param {() => Planner} load
 */
const syncForm = (name, load) =>
  withName(`${name}Sync`, (/** @type {any[]} */ ...args) => runNow(`fs.${name}Sync`, load()('sync', ...args)));

for (const [name, load] of Object.entries({ ...ON_PATHS, ...ON_DESCRIPTORS })) {
  fs[name] = callbackForm(name, load);
  fs[`${name}Sync`] = syncForm(name, load);
}

/** @type {Planner} */
const nativeRealpath = (_, path, options = undefined) => ON_PATHS.realpath()('promise', path, options);
fs.realpath.native = callbackForm('realpath.native', () => nativeRealpath);
fs.realpathSync.native = syncForm('realpath.native', () => nativeRealpath);

/**
 * @param {unknown} path
 * @param {(exists: boolean) => void} callback
 */
fs.exists = function exists(path, callback) {
  takeCallback([callback], 0);
  try {
    runInPool('fs.exists', ON_PATHS.access()('callback', path), callback, (error) => callback(!error));
  } catch {
    callback(false);
  }
};
Object.defineProperty(fs.exists, Symbol.for('nodejs.util.promisify.custom'), {
  value: (/** @type {unknown} */ path) => new Promise((resolve) => fs.exists(path, resolve)),
});

/** @param {unknown} path */
fs.existsSync = function existsSync(path) {
  try {
    runNow('fs.existsSync', ON_PATHS.access()('sync', path));
    return true;
  } catch {
    return false;
  }
};

/** @param {any[]} args */
fs.createReadStream = function createReadStream(...args) {
  return new fs.ReadStream(...args);
};

/** @param {any[]} args */
fs.createWriteStream = function createWriteStream(...args) {
  return new fs.WriteStream(...args);
};

const UNMODELLED = 'chown fchown lchown lutimes link statfs cp glob opendir';
refuseAll(fs, 'fs', `${UNMODELLED} ${UNMODELLED.replace(/\w+/g, '$&Sync')}`);
refuseAll(fs, 'fs', 'watch watchFile unwatchFile openAsBlob mkdtempDisposableSync Dir Utf8Stream');
if (byVersion({ 10: true, 24: false })) Object.assign(fs, { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 });

lazyExports(fs, [
  [() => require('./internal/fs/stats.js'), 'Stats Dirent'],
  [() => require('./internal/fs/read-stream.js'), 'ReadStream'],
  [() => require('./internal/fs/write-stream.js'), 'WriteStream'],
  [() => require('./internal/fs/constants.js'), 'constants'],
  [() => ({ promises: require('./fs/promises.js') }), 'promises'],
]);

module.exports = fs;
