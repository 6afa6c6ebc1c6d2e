'use strict';
const EventEmitter = require('../events.js');
const { StringDecoder } = require('../string_decoder.js');
const { callable } = require('./callable.js');
const { AbortError, codedError } = require('./errors.js');
const { Subscriptions } = require('./stream/subscriptions.js');
const { validateAbortSignal } = require('./validate.js');
const { nextTick } = binding('scheduler');

const lineBreak = byVersion({ 10: /\r\n|\n|\r/, 24: /\r\n|[\n\r\u2028\u2029]/ });
const shortestCrlfDelay = 100;
const reader = Symbol('reader');

const usedAfterClose = () => codedError(Error, 'ERR_USE_AFTER_CLOSE', 'readline was closed');

/** Cuts a stream's text into lines, and hands each to a waiting question or to the 'line' event. */
class LineReader {
  #decoder = new StringDecoder('utf8');
  #partial = '';
  /** When a chunk ended in a carriage return, whose line feed may be in the next one. */
  #returnAt = NaN;
  /** @type {{ answer: Function, prompt: string } | null} */
  question = null;
  prompt = '> ';
  listeners = new Subscriptions();

  /** @param {any} owner */
  constructor(owner) { this.owner = owner; }

  /** @param {any} chunk */
  feed(chunk) {
    let text = this.#decoder.write(chunk);
    if (text.startsWith('\n') && binding('clock').now() - this.#returnAt <= this.owner.crlfDelay) text = text.slice(1);
    this.#returnAt = text.endsWith('\r') ? binding('clock').now() : NaN;
    const lines = text.split(lineBreak);
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? '';
    for (const line of lines) {
      const answer = this.takeQuestion();
      if (answer) answer(line);
      else this.owner.emit('line', line);
    }
  }

  takeQuestion() {
    const { question } = this;
    this.question = null;
    if (question) this.prompt = question.prompt;
    return question?.answer;
  }

  end() {
    if (this.#partial) this.owner.emit('line', this.#partial);
    this.owner.close();
  }
}

/** @param {any} rl */
function checkOpen(rl) {
  if (rl.closed && byVersion({ 10: false, 24: true })) throw usedAfterClose();
}

/** @param {any} rl @param {string} query @param {any} signal @param {Function} answer @param {() => void} onAbort */
function ask(rl, query, signal, answer, onAbort) {
  validateAbortSignal(signal, 'options.signal');
  if (signal?.aborted) return onAbort();
  if (rl.closed && byVersion({ 10: false, 18: true })) throw usedAfterClose();
  const lines = rl[reader];
  const abort = () => {
    if (lines.takeQuestion()) rl.output?.write('\r\n');
    onAbort();
  };
  if (!lines.question) {
    signal?.addEventListener('abort', abort, { once: true });
    lines.question = {
      prompt: lines.prompt,
      answer(/** @type {string} */ line) {
        signal?.removeEventListener('abort', abort);
        answer(line);
      },
    };
    lines.prompt = query;
  }
  rl.prompt();
}

/** @this {any} @param {string} query @param {{ signal?: any }} [options] @returns {Promise<string>} */
function askForPromise(query, options) {
  return new Promise((resolve, reject) => {
    ask(this, query, options?.signal, resolve, () => reject(new AbortError(undefined, { cause: options?.signal.reason })));
  });
}

/** Before Node 20 the lines went through a stream, and took its ticks. @param {any} rl */
function linesAsStream(rl) {
  const { Readable } = require('./stream/readable.js');
  const listeners = new Subscriptions();
  const lines = new Readable({
    objectMode: true,
    read: () => rl.resume(),
    destroy(/** @type {unknown} */ error, /** @type {Function} */ done) {
      listeners.clear();
      if (!rl.closed) rl.close();
      done(error);
    },
  });
  listeners.add(rl, 'error', (error) => lines.destroy(error));
  listeners.add(rl, 'line', (line) => lines.push(line) || rl.pause());
  listeners.add(rl, 'close', () => lines.push(null));
  return lines[Symbol.asyncIterator]();
}

const Interface = callable(class Interface extends EventEmitter {
  /** @type {LineReader} */
  [reader] = /** @type {never} */ (undefined);
  /** @type {any} */
  input;
  /** @type {any} */
  output;
  /** @type {unknown} */
  _lines;
  paused = false;
  closed = false;

  /** @param {string} prompt */
  setPrompt(prompt) { this[reader].prompt = prompt; }
  getPrompt() { return this[reader].prompt; }

  prompt() {
    if (this.paused) this.resume();
    this.output?.write(this[reader].prompt);
  }

  /** @param {string} query @param {any} options @param {Function} [callback] @returns {unknown} */
  question(query, options, callback) {
    const answer = typeof options === 'function' ? options : callback;
    if (typeof answer === 'function') ask(this, query, options?.signal, answer, () => {});
    return undefined;
  }

  /** @param {unknown} text */
  write(text) {
    checkOpen(this);
    if (this.paused) this.resume();
    if (text != null) this[reader].feed(text);
  }

  pause() {
    checkOpen(this);
    if (this.paused) return undefined;
    this.input.pause();
    this.paused = true;
    this.emit('pause');
    return this;
  }

  resume() {
    checkOpen(this);
    if (!this.paused) return undefined;
    this.input.resume();
    this.paused = false;
    this.emit('resume');
    return this;
  }

  close() {
    if (this.closed && byVersion({ 10: false, 22: true })) return;
    this.pause();
    this.closed = true;
    this[reader].listeners.clear();
    this.emit('close');
  }

  [Symbol.asyncIterator]() {
    if (byVersion({ 10: true, 20: false })) return this._lines ??= linesAsStream(this);
    const options = { close: ['close'], highWaterMark: 1024 };
    return this._lines ??= require('./events/on.js').iterateEvents(this, 'line', options, (args) => args[0]);
  }
}, (/** @type {any} */ self, input, output, _completer, terminal) => {
  const options = input?.input ? input : { input, output, terminal };
  if (options.terminal) binding('refusal').refuse('the terminal option of readline');
  validateAbortSignal(options.signal, 'options.signal');
  EventEmitter.call(self);
  const lines = self[reader] = new LineReader(self);
  Object.assign(self, { input: options.input, output: options.output, terminal: false, line: '' });
  self.crlfDelay = Math.max(options.crlfDelay || 0, shortestCrlfDelay);
  lines.prompt = options.prompt ?? lines.prompt;
  if (byVersion({ 10: false, 18: true })) lines.listeners.add(self.input, 'error', (error) => self.emit('error', error));
  lines.listeners.add(self.input, 'data', (chunk) => lines.feed(chunk));
  lines.listeners.add(self.input, 'end', () => lines.end());
  if (options.signal?.aborted) nextTick('close readline', () => self.close());
  else options.signal?.addEventListener('abort', () => self.close(), { once: true });
  self.input.resume();
});
Object.assign(Interface.prototype.question, { [Symbol.for('nodejs.util.promisify.custom')]: askForPromise });

module.exports = { Interface, askForPromise };
