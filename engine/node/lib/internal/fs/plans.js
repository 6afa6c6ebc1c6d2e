'use strict';
// Where each function's plan is. A file of plans is compiled when one of them is first used.

/** @type {[load: () => any, names: string][]} */
const FILES = [
  [() => require('./whole-file.js'), 'readFile writeFile appendFile'],
  [
    () => require('./paths.js'),
    'stat lstat open access mkdir mkdtemp unlink rename copyFile symlink readlink chmod utimes truncate',
  ],
  [() => require('./tree.js'), byVersion({ 10: 'rmdir readdir realpath', 18: 'rm rmdir readdir realpath' })],
];
/** @type {typeof FILES[number]} */
const DESCRIPTORS = [
  () => require('./descriptors.js'),
  'close read readv write writev fstat ftruncate fsync fdatasync fchmod futimes',
];

/**
 * @param {typeof FILES} files
 * @returns {Record<string, () => import('./drive.js').Planner>}
 */
const byName = (files) =>
  Object.fromEntries(files.flatMap(([load, names]) => names.split(' ').map((name) => [name, () => load()[name]])));

module.exports = { ON_DESCRIPTORS: byName([DESCRIPTORS]), ON_PATHS: byName(FILES) };
