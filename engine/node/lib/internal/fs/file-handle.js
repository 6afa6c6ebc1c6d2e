'use strict';
// What fs.promises.open gives.

const EventEmitter = require('../../events.js');
const { ON_DESCRIPTORS, ON_PATHS } = require('./plans.js');
const { refuseAll } = require('../refuse-all.js');
const { promiseOf } = require('./promise-form.js');

/** @typedef {import('./drive.js').Plan} Plan */
/** @typedef {keyof typeof import('./promise-form.js').HOPS} Ending */

/** @type {Record<string, [plan: string, ending: Ending]>} */
const METHODS = {
  read: ['read', 'handleTransfer'],
  readv: ['readv', 'handleTransfer'],
  write: ['write', 'handleTransfer'],
  writev: ['writev', 'handleTransfer'],
  stat: ['fstat', 'handleStat'],
  truncate: ['ftruncate', 'handleCall'],
  sync: ['fsync', 'handleCall'],
  datasync: ['fdatasync', 'handleCall'],
  chmod: ['fchmod', 'handleCall'],
  utimes: ['futimes', 'handleCall'],
  readFile: ['readFile', 'handleReadFile'],
  writeFile: ['writeFile', 'handleWriteFile'],
  appendFile: ['writeFile', 'handleWriteFile'],
};

class FileHandle extends EventEmitter {
  #fd;
  /** Calls in flight. Closing waits for them. */
  #calls = 0;
  /** @type {Promise<unknown> | undefined} */
  #closing;
  /** @type {(() => void) | undefined} */
  #closeWhenIdle;

  /** @param {number} fd */
  constructor(fd) {
    super();
    this.#fd = fd;
  }

  get fd() {
    return this.#fd;
  }

  close() {
    if (this.#fd === -1) return Promise.resolve();
    if (this.#closing) return this.#closing;
    this.#closing =
      this.#calls === 0
        ? this.#closeNow()
        : new Promise((resolve) => (this.#closeWhenIdle = () => resolve(this.#closeNow())));
    this.emit('close');
    return this.#closing;
  }

  #closeNow() {
    const plan = ON_DESCRIPTORS.close()('promise', this.#fd);
    this.#fd = -1;
    return promiseOf('filehandle.close', plan, () => 'handleClose');
  }

  /**
   * @param {string} name
   * @param {any[]} args
   * @returns {Plan}
   */
  *#use(name, args) {
    if (this.#fd === -1) throw Object.assign(new Error('file closed'), { code: 'EBADF', syscall: name });
    this.#calls++;
    try {
      const result = yield* (ON_DESCRIPTORS[name] ?? ON_PATHS[name])()('promise', this.#fd, ...args);
      const isPair = /^(read|write)v?$/.test(name) && byVersion({ 10: false, 20: true });
      return isPair ? Object.assign(Object.create(null), result) : result;
    } finally {
      if (--this.#calls === 0) this.#closeWhenIdle?.();
    }
  }

  static {
    for (const [method, [name, ending]] of Object.entries(METHODS)) {
      const idle = ending === 'handleWriteFile' ? 'handleWroteNothing' : 'handleIdle';
      /**
       * @this {FileHandle}
       * @param {any[]} args
       */
      const value = function (...args) {
        const untried = this.#fd === -1 ? 'rejected' : idle;
        return promiseOf(`filehandle.${method}`, this.#use(name, args), (lastOp) => (lastOp ? ending : untried));
      };
      Object.defineProperty(this.prototype, method, { value, writable: true, configurable: true });
    }
  }

  /** @param {object} [options] */
  createReadStream(options) {
    return new (require('./read-stream.js').ReadStream)(undefined, { ...options, fd: this });
  }

  /** @param {object} [options] */
  createWriteStream(options) {
    return new (require('./write-stream.js').WriteStream)(undefined, { ...options, fd: this });
  }

  /** @param {object} [options] */
  readLines(options) {
    return require('../../readline.js').createInterface({ input: this.createReadStream(options), crlfDelay: Infinity });
  }

  async [Symbol.for('nodejs.asyncDispose')]() {
    await this.close();
  }
}

refuseAll(FileHandle.prototype, 'filehandle', 'chown readableWebStream');

module.exports = { FileHandle };
