'use strict';
const { Buffer } = require('../buffer.js');
const { StringDecoder } = require('../string_decoder.js');

/** @param {AsyncIterable<any>} stream */
async function collect(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(Buffer.from(ArrayBuffer.isView(chunk) ? chunk : String(chunk)));
  return Buffer.concat(chunks);
}

/** @param {AsyncIterable<any>} stream */
async function arrayBuffer(stream) {
  const bytes = await collect(stream);
  return Promise.resolve(new Uint8Array(bytes).buffer);
}

/** @param {AsyncIterable<any>} stream */
async function buffer(stream) {
  return Buffer.from(await arrayBuffer(stream));
}

/** @param {AsyncIterable<any>} stream */
async function text(stream) {
  const decoder = new StringDecoder('utf8');
  let whole = '';
  for await (const chunk of stream) whole += decoder.write(chunk);
  return (whole + decoder.end()).replace(/^\uFEFF/, '');
}

/** @param {AsyncIterable<any>} stream */
async function json(stream) {
  return JSON.parse(await text(stream));
}

module.exports = { arrayBuffer, buffer, text, json, blob: () => binding('refusal').refuse('stream/consumers.blob') };
