'use strict';
const { Buffer } = require('../../buffer.js');

/** The bytes of a request or response, which may still be arriving. */
class Content {
  /** @type {Uint8Array[]} */
  #chunks = [];
  #complete = false;
  /** @type {{ error: unknown } | null} */
  #failure = null;
  /** @type {(() => void)[]} */
  #readers = [];
  /** The media type that goes with the value it was made from. */
  type = '';

  /** @param {any} value Whatever may be given as a body. */
  static of(value) {
    if (value == null) return null;
    const tag = value[Symbol.toStringTag];
    if (value[Symbol.asyncIterator] || tag === 'Blob' || tag === 'File') binding('refusal').refuse('a stream or Blob as a fetch body');
    const content = new Content();
    if (ArrayBuffer.isView(value)) {
      content.add(Buffer.from(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)));
    } else if (value instanceof ArrayBuffer) {
      content.add(new Uint8Array(value.slice(0)));
    } else {
      content.add(Buffer.from(String(value)));
      content.type = `${tag === 'URLSearchParams' ? 'application/x-www-form-urlencoded' : 'text/plain'};charset=UTF-8`;
    }
    content.end();
    return content;
  }

  get bytes() { return Buffer.concat(this.#chunks); }

  /** @param {Uint8Array} chunk */
  add(chunk) { this.#chunks.push(chunk); }

  end() {
    this.#complete = true;
    for (const reader of this.#readers.splice(0)) reader();
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.#complete) return;
    this.#failure = { error };
    this.end();
  }

  /** @returns {Promise<any>} */
  read() {
    return new Promise((resolve, reject) => {
      const settle = () => this.#failure ? reject(this.#failure.error) : resolve(this.bytes);
      if (this.#complete) settle();
      else this.#readers.push(settle);
    });
  }
}

/** @param {any} bytes */
const asText = (bytes) => bytes.toString().replace(/^\uFEFF/, '');

// On Node a body is read through a web stream, which takes this many more microtasks.
const extraHops = byVersion({ 10: { full: 4, empty: 2 }, 20: { full: 6, empty: 2 }, 24: { full: 1, empty: 0 } });

/** @type {WeakMap<Body, Content | null>} */
const contents = new WeakMap();
/** @type {WeakSet<Body>} */
const used = new WeakSet();

/** @template Result @param {Body} body @param {(bytes: any) => Result} convert */
async function consume(body, convert) {
  if (used.has(body)) throw new TypeError('Body is unusable: Body has already been read');
  const content = contents.get(body);
  if (content) used.add(body);
  const bytes = content ? await content.read() : Buffer.alloc(0);
  for (let hop = 0; hop < (content ? extraHops.full : extraHops.empty); hop++) await undefined;
  return convert(bytes);
}

/** What Request and Response share. */
class Body {
  /** @param {Content | null} content @param {any} headers */
  constructor(content, headers) {
    contents.set(this, content);
    if (content?.type && !headers.has('content-type')) headers.set('content-type', content.type);
  }

  get body() { return contents.get(this) ? binding('refusal').refuse('a fetch body as a web stream') : null; }
  get bodyUsed() { return used.has(this); }
  text() { return consume(this, asText); }
  json() { return consume(this, (bytes) => JSON.parse(asText(bytes))); }
  bytes() { return consume(this, (bytes) => new Uint8Array(bytes)); }
  arrayBuffer() { return consume(this, (bytes) => new Uint8Array(bytes).buffer); }
  blob() { return binding('refusal').refuse('a fetch body as a Blob'); }
  formData() { return binding('refusal').refuse('a fetch body as FormData'); }
}

module.exports = { Body, Content, contents, used };
