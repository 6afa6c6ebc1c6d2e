'use strict';

const { Buffer } = require('../../buffer.js');
const { invalidArgType } = require('../errors.js');
const { queueMicrotask } = require('../timers/schedule.js');
const { requireArguments, showAs } = require('../web-class.js');
const { bytesOf } = require('./encodings.js');

class Blob {
  /** @type {Uint8Array} */
  #bytes;
  #type;
  #partCount;

  /**
   * @param {Iterable<any>} [sources]
   * @param {{ type?: string }} [options]
   */
  constructor(sources = [], options = {}) {
    if (typeof sources !== 'object' || !sources?.[Symbol.iterator])
      throw invalidArgType('sources', 'a sequence', sources);
    const parts = [...sources].map((source) => {
      if (source instanceof Blob) return source.#bytes;
      return ArrayBuffer.isView(source) || source instanceof ArrayBuffer ? bytesOf(source) : Buffer.from(`${source}`);
    });
    this.#bytes = bytesOf(Buffer.concat(parts));
    this.#partCount = parts.length;
    const type = `${options?.type ?? ''}`;
    this.#type = /[^ -~]/.test(type) ? '' : type.toLowerCase();
  }

  get size() {
    return this.#bytes.length;
  }

  get type() {
    return this.#type;
  }

  slice(start = 0, end = this.size, type = '') {
    return new Blob([this.#bytes.subarray(start, end)], { type });
  }

  /** @returns {Promise<ArrayBuffer>} */
  arrayBuffer() {
    // Node takes a microtask to pull each part, and one between two parts.
    let hops = 2 * this.#partCount - 1;
    return new Promise((resolve) => {
      const pull = () => (hops-- > 0 ? queueMicrotask(pull) : resolve(this.#bytes.slice().buffer));
      pull();
    });
  }

  text() {
    return this.arrayBuffer().then((buffer) =>
      Buffer.from(buffer)
        .toString()
        .replace(/^\ufeff/, ''),
    );
  }

  bytes() {
    return this.arrayBuffer().then((buffer) => new Uint8Array(buffer));
  }

  stream() {
    binding('refusal').refuse('Blob.stream');
  }
}
showAs(Blob, ['size', 'type']);

class File extends Blob {
  #name;
  #lastModified;

  /**
   * @param {Iterable<unknown>} sources
   * @param {string} name
   * @param {{ type?: string, lastModified?: number }} [options]
   */
  constructor(sources, name, options = {}) {
    requireArguments(arguments.length, 'fileBits', 'fileName');
    super(sources, options);
    this.#name = `${name}`;
    this.#lastModified = Number(options?.lastModified ?? Date.now());
  }

  get name() {
    return this.#name;
  }

  get lastModified() {
    return this.#lastModified;
  }
}
showAs(File, ['size', 'type', 'name', 'lastModified']);

module.exports = { Blob, File };
