'use strict';
// process.stdout and process.stderr behave as pipes do on Linux: every write is synchronous.

const { Writable } = require('../stream/writable.js');

const output = binding('output');

/** @param {1 | 2} descriptor */
function open(descriptor) {
  /** @type {any} */
  let decoder;
  const stream = new Writable({
    decodeStrings: false,
    /** @type {(chunk: any, encoding: string, done: () => void) => void} */
    write(chunk, encoding, done) {
      if (typeof chunk !== 'string' || !/^utf-?8$/i.test(encoding)) {
        decoder ??= new (require('../../string_decoder.js').StringDecoder)();
        chunk = decoder.write(require('../../buffer.js').Buffer.from(chunk, encoding));
      }
      if (chunk) output.write(descriptor, chunk);
      done();
    },
  });
  output.setStream(descriptor, stream);
  return Object.assign(stream, { fd: descriptor, _isStdio: true, _type: 'pipe' });
}

module.exports = {
  get stdout() {
    return open(1);
  },
  get stderr() {
    return open(2);
  },
  get stdin() {
    return binding('refusal').refuse('process.stdin');
  },
};
