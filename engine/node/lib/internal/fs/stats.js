'use strict';
// What stat and readdir describe a file with.

const TYPE_MASK = 0o170000;
/** Each kind of file: its bits in a mode, and libuv's number for it in a folder's listing. */
const KINDS = {
  File: [0o100000, 1],
  Directory: [0o040000, 2],
  SymbolicLink: [0o120000, 3],
  FIFO: [0o010000, 4],
  Socket: [0o140000, 5],
  CharacterDevice: [0o020000, 6],
  BlockDevice: [0o060000, 7],
};
const TIMES = ['atime', 'mtime', 'ctime', 'birthtime'];
const LAZY_DATES = byVersion({ 10: false, 22: true });
const kType = Symbol('type');

class Stats {}
class BigIntStats {}

class Dirent {
  /**
   * @param {string | Uint8Array} name
   * @param {number} type
   * @param {string} parentPath
   */
  constructor(name, type, parentPath) {
    this.name = name;
    const folder = byVersion({ 10: {}, 20: { parentPath, path: parentPath }, 24: { parentPath } });
    Object.assign(this, folder, { [kType]: type });
  }
}

/**
 * @param {object} owner
 * @param {string} name
 * @param {unknown} value
 */
const define = (owner, name, value, enumerable = false) =>
  Object.defineProperty(owner, name, { value, enumerable, writable: true, configurable: true });

for (const [kind, [bits, type]] of Object.entries(KINDS)) {
  /** @type {Record<string, (this: any) => boolean>} */
  const tests = {
    ofMode() {
      return (Number(this.mode) & TYPE_MASK) === bits;
    },
    ofType() {
      return this[kType] === type;
    },
  };
  define(Stats.prototype, `is${kind}`, tests.ofMode);
  define(BigIntStats.prototype, `is${kind}`, tests.ofMode);
  define(Dirent.prototype, `is${kind}`, tests.ofType);
}

/**
 * @param {any} stats
 * @param {string} time
 */
const settleDate = (stats, time) => define(stats, time, new Date(Math.round(Number(stats[`${time}Ms`]))), true);

for (const time of LAZY_DATES ? TIMES : []) {
  for (const { prototype } of [Stats, BigIntStats]) {
    Object.defineProperty(prototype, time, {
      get() {
        return /** @type {any} */ (settleDate(this, time))[time];
      },
      set(value) {
        define(this, time, value, true);
      },
      enumerable: true,
      configurable: true,
    });
  }
}

/**
 * @param {{ mode: number, ino: number, size: number, times: number[] }} info
 * @param {{ bigint?: boolean } | undefined} options
 */
function toStats({ mode, ino, size, times }, options) {
  const bigint = options?.bigint === true;
  /** @type {any} */
  const stats = bigint ? new BigIntStats() : new Stats();
  const nlink = (mode & TYPE_MASK) === KINDS.Directory[0] ? 2 : 1;
  const blocks = Math.ceil(size / 4096) * 8;
  Object.assign(stats, { dev: 2049, mode, nlink, uid: 1000, gid: 1000, rdev: 0, blksize: 4096, ino, size, blocks });
  TIMES.forEach((time, i) => (stats[`${time}Ms`] = times[i]));
  if (bigint) {
    for (const key of Object.keys(stats)) stats[key] = BigInt(Math.floor(stats[key]));
    TIMES.forEach((time, i) => (stats[`${time}Ns`] = BigInt(Math.floor(times[i] * 1000)) * 1000n));
  }
  if (!LAZY_DATES) for (const time of TIMES) settleDate(stats, time);
  return stats;
}

module.exports = { Dirent, Stats, toStats };
