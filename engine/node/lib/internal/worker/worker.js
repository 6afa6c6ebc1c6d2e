'use strict';
// The parent's side of a Worker. Three channels join them: Node's own, for the online
// event and output; the public one; and one that is read only once the thread has ended.

const EventEmitter = require('../../events.js');
const { codedError, invalidArgType, invalidArgValue } = require('../errors.js');
const process = require('../../process.js');
const { pack, unpack } = require('./ports.js');

const ports = binding('ports');
const native = binding('workers');

const SHARE_ENV = Symbol.for('nodejs.worker_threads.SHARE_ENV');
/** @type {Map<unknown, unknown>} */
const environmentData = new Map();

/** @param {any} filename */
function resolveFile(filename) {
  if (filename?.protocol === 'data:') binding('refusal').refuse('data: URLs in Worker');
  if (filename?.href) return require('../../url.js').fileURLToPath(filename);
  if (typeof filename !== 'string') throw invalidArgType('filename', ['string', 'URL'], filename);
  if (/^(\.\.?)?\//.test(filename)) return require('../../path.js').resolve(filename);
  const hint = filename.startsWith('file://') ? ' Wrap file:// URLs with `new URL`.' : '';
  const message = `The worker script or module filename must be an absolute path or a relative path starting with './' or '../'.${hint}`;
  throw codedError(TypeError, 'ERR_WORKER_PATH', `${message} Received "${filename}"`);
}

/** @param {any} env @returns {Record<string, string> | null} null shares the parent's */
function variablesFrom(env) {
  if (env === SHARE_ENV) return null;
  if (env !== undefined && typeof env !== 'object') throw invalidArgType('options.env', ['object', 'undefined', 'null', 'worker_threads.SHARE_ENV'], env);
  return Object.fromEntries(Object.entries(env ?? process.env).map(([name, value]) => [name, `${value}`]));
}

/** @param {{ thrown: any, properties?: object, kind?: string }} sent cloning drops an error's own properties, so they come apart */
function reviveError({ thrown, properties, kind = 'Error' }) {
  if (!properties) return thrown;
  return Object.assign(Object.setPrototypeOf(thrown, Reflect.get(globalThis, kind).prototype), properties);
}

class Worker extends EventEmitter {
  /** Unset once it has ended. @type {NativeWorker | undefined} */
  #thread;
  /** @type {NativePort} */
  #public;
  /** @type {NativePort} */
  #own;
  /** The streams that `stdout: true` and `stderr: true` ask for. @type {any[]} */
  #captured;

  /** @param {any} filename @param {any} [options] */
  constructor(filename, options = {}) {
    super();
    if (options.stdin) binding('refusal').refuse('the stdin option of Worker');
    if (options.eval && typeof filename !== 'string') throw invalidArgValue('options.eval', options.eval, "must be false when 'filename' is not a string");
    const file = options.eval ? undefined : resolveFile(filename);
    const variables = variablesFrom(options.env);
    const data = pack({ workerData: options.workerData, environmentData }, options.transferList);
    this.#captured = [options.stdout, options.stderr].map((wanted) => wanted && new (require('../stream/readable.js').Readable)({ read() {} }));

    const [own, visible, last] = [ports.channel(), ports.channel(), ports.channel()];
    [this.#own, this.#public] = [own[0], visible[0]];
    const ignore = () => {};
    ports.attach(own[0], '', (notice) => this.#onNotice(notice), ignore);
    ports.attach(visible[0], 'Worker', (message) => this.emit('message', unpack(message)), ignore);
    ports.attach(last[0], '', (notice) => this.#onNotice(notice), ignore);
    ports.listen(own[0], true);
    this.on('newListener', (/** @type {string} */ event) => this.#followListeners(event, true));
    this.on('removeListener', (/** @type {string} */ event) => this.#followListeners(event, false));

    const settings = [own[1], visible[1], last[1], file, file ?? filename, data];
    const argv = [process.execPath, file ?? '[worker eval]', ...(options.argv ?? []).map(String)];
    const name = file?.replace(/^\/app\//, '') ?? '[worker eval]';
    this.#thread = native.start(name, settings, variables, argv, [own[0], visible[0], last[0]], (code) => this.#onExit(code));
    binding('scheduler').nextTick("emit 'worker'", () => process.emit('worker', this));
  }

  /**
   * Messages wait for the first listener, which also keeps the loop alive until the last one goes.
   * @param {string} event
   * @param {boolean} adding
   */
  #followListeners(event, adding) {
    if (event !== 'message' || !this.#thread || this.listenerCount(event) > 0) return;
    ports.listen(this.#public, adding);
    ports.ref(this.#public, adding);
  }

  /** @param {[kind: string, ...details: any[]]} notice */
  #onNotice([kind, ...details]) {
    if (kind === 'online') this.emit('online');
    if (kind === 'error') this.emit('error', reviveError(unpack(details[0])));
    if (kind !== 'output') return;
    for (const [toStderr, text] of details) {
      const stream = this.#captured[toStderr ? 1 : 0];
      if (stream) stream.push(text);
      else binding('output').write(toStderr ? 2 : 1, text);
    }
    ports.post(this.#own, ['written']);
  }

  /** @param {number} code */
  #onExit(code) {
    this.#thread = undefined;
    for (const stream of this.#captured) if (stream) stream.push(null);
    this.emit('exit', code);
    this.removeAllListeners();
  }

  get threadId() {
    return this.#thread ? native.threadId(this.#thread) : -1;
  }

  get stdout() {
    return this.#captured[0] || binding('refusal').refuse('worker.stdout without the option stdout: true');
  }

  get stderr() {
    return this.#captured[1] || binding('refusal').refuse('worker.stderr without the option stderr: true');
  }

  get performance() {
    return binding('refusal').refuse('worker.performance');
  }

  /** @param {unknown} value @param {unknown} [transfer] */
  postMessage(value, transfer) {
    if (this.#thread) ports.post(this.#public, pack(value, transfer));
  }

  terminate() {
    if (!this.#thread) return Promise.resolve();
    this.ref();
    native.terminate(this.#thread);
    return new Promise((resolve) => this.once('exit', resolve));
  }

  ref() {
    this.#setRef(true);
  }

  unref() {
    this.#setRef(false);
  }

  /** @param {boolean} ref */
  #setRef(ref) {
    if (!this.#thread) return;
    native.ref(this.#thread, ref);
    ports.ref(this.#public, ref);
  }
}

module.exports = { SHARE_ENV, Worker, environmentData };
