'use strict';
// Percent-encoding, with the URL standard's set of characters for each part of a URL.

const { decode, encode } = binding('bytes');

const UNSAFE = {
  opaque: /[^ -~]+/g,
  fragment: /(?:[^!-~]|["<>`])+/g,
  query: /(?:[^!-~]|["#<>])+/g,
  specialQuery: /(?:[^!-~]|["#<>'])+/g,
  path: /(?:[^!-~]|["#<>?^`{}])+/g,
  filePath: /(?:[^!-}]|["#<>?^`{}%\\[\]|])+/g,
  userinfo: /[^\w!$%&'()*+,.~-]+/g,
  form: /[^\w*. -]+/g,
};

/**
 * @param {string} text
 * @param {keyof typeof UNSAFE} part
 */
function percentEncode(text, part) {
  return text.replace(UNSAFE[part], (run) =>
    decode(new Uint8Array(encode(run, 'utf8')), 'hex')
      .toUpperCase()
      .replace(/../g, '%$&'),
  );
}

/**
 * Unlike decodeURIComponent it never throws: a stray % stays, and bad UTF-8 is replaced.
 * @param {string} text
 */
function percentDecode(text) {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    decode(new Uint8Array(encode(run.replaceAll('%', ''), 'hex')), 'utf8'),
  );
}

module.exports = { percentDecode, percentEncode };
