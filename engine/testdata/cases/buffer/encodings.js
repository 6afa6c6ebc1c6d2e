// Every encoding converts as in Node, also when its input is malformed or arrives a byte at a time.
const { StringDecoder } = require('string_decoder');
const encodings = ['utf8', 'UTF-16LE', 'latin1', 'ascii', 'base64', 'base64url', 'hex'];
for (const text of ['aé字😀', '\ud800x', 'YQ==', 'Y W\nJj-_', 'abcde', '6869zz', '']) {
  console.log(encodings.map((encoding) => Buffer.from(text, encoding).toString('hex')).join(' '));
}
for (const hex of ['61c3a9e5ad97f09f9880', 'e5ad', 'f09f41ff80', 'eda080', '3dd800de41']) {
  const bytes = Buffer.from(hex, 'hex');
  for (const encoding of encodings) {
    const decoder = new StringDecoder(encoding);
    const pieces = [...bytes].map((byte) => decoder.write(Buffer.of(byte)));
    console.log(JSON.stringify([bytes.toString(encoding), ...pieces, decoder.end()]));
  }
}
console.log(btoa('é'), atob(' 6Q== '), Buffer.byteLength('字'), Buffer.isEncoding('utf-9'));
console.log(new TextEncoder().encode('é'), new TextEncoder().encodeInto('a😀', new Uint8Array(4)));
const decoder = new TextDecoder();
console.log([decoder.decode(Uint8Array.of(0xef, 0xbb, 0xbf, 0xc3), { stream: true }), decoder.decode(Uint8Array.of(0xa9))], decoder);
