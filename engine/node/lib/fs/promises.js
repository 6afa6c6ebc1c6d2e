'use strict';
// The promise form of each plan in internal/fs.

const { withName } = require('../internal/fs/drive.js');
const { ON_PATHS } = require('../internal/fs/plans.js');
const { refuseAll } = require('../internal/refuse-all.js');
const { promiseOf } = require('../internal/fs/promise-form.js');
const { lazyExports } = require('../internal/lazy.js');

/** @typedef {keyof typeof import('../internal/fs/promise-form.js').HOPS} Ending */

const WHOLE_FILE = ['readFile', 'writeFile', 'appendFile'];
/** @type {Record<string, Ending>} */
const ENDING_BY_NAME = { stat: 'stat', lstat: 'stat', open: 'open', rm: 'rm', readdir: 'readdir' };
/** @type {Record<string, Ending>} */
const ENDING_BY_LAST_CALL = { close: 'closed', open: 'unopened', readFile: 'inOneTrip', writeFile: 'inOneTrip' };

/**
 * @param {string} name
 * @param {any} options
 * @param {string | undefined} lastOp
 * @returns {Ending}
 */
function endingOf(name, options, lastOp) {
  if (!lastOp) return WHOLE_FILE.includes(name) ? 'wholeFileRejected' : 'rejected';
  if (name === 'readdir' && options?.recursive) return 'readdirRecursive';
  if (name === 'readdir' && options?.withFileTypes) return 'readdirWithTypes';
  return ENDING_BY_NAME[name] ?? ENDING_BY_LAST_CALL[lastOp] ?? 'call';
}

/**
 * @param {any[]} args
 * @returns {import('../internal/fs/drive.js').Plan}
 */
function* openHandle(args) {
  const fd = yield* ON_PATHS.open()('promise', ...args);
  return new (require('../internal/fs/file-handle.js').FileHandle)(fd);
}

/**
 * @param {string} name
 * @param {any[]} args
 */
function planOf(name, args) {
  if (name === 'open') return openHandle(args);
  const takesHandle = WHOLE_FILE.includes(name) && typeof args[0]?.fd === 'number';
  return ON_PATHS[name]()('promise', takesHandle ? args[0].fd : args[0], ...args.slice(1));
}

/** @type {Record<string, any>} */
const promises = {};

for (const name of Object.keys(ON_PATHS)) {
  const extraHops = name === 'appendFile' ? 1 : 0;
  promises[name] = withName(name, (/** @type {any[]} */ ...args) =>
    promiseOf(`fs.promises.${name}`, planOf(name, args), (lastOp) => endingOf(name, args[1], lastOp), extraHops),
  );
}

refuseAll(promises, 'fs.promises', 'chown lchown lchmod lutimes link statfs cp glob opendir watch mkdtempDisposable');
lazyExports(promises, [[() => require('../internal/fs/constants.js'), 'constants']]);

module.exports = promises;
