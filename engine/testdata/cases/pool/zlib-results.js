// zlib unpacks what it and others packed, in pieces of 16 KiB, and reports bad data with zlib's codes.
const zlib = require('zlib');
const { promisify } = require('util');
const text = 'the loop turns '.repeat(3000);
const gzipped = zlib.gzipSync(text);
console.log(gzipped.subarray(0, 10), gzipped.length < 500);
console.log(`${zlib.inflateSync(zlib.deflateSync(text))}` === text, `${zlib.inflateRawSync(zlib.deflateRawSync(text, { level: 1 }))}` === text);
console.log(`${zlib.unzipSync(Buffer.from('eJzLSM3JyQcABiwCFQ==', 'base64'))}`, `${zlib.unzipSync(gzipped)}` === text);
console.log(`${zlib.gunzipSync(Buffer.concat([zlib.gzipSync('two '), zlib.gzipSync('members'), Buffer.alloc(3)]))}`);
console.log(zlib.gunzipSync(zlib.gzipSync('')).length, zlib.gunzipSync(zlib.gzipSync(Buffer.alloc(2 << 20))).length);
const damaged = Buffer.from(gzipped);
damaged[damaged.length - 6] ^= 1;
for (const call of [
  () => zlib.gunzipSync('plain text'),
  () => zlib.inflateSync(gzipped),
  () => zlib.gunzipSync(gzipped.subarray(0, 30)),
  () => zlib.gunzipSync(''),
  () => zlib.gunzipSync(damaged),
  () => zlib.gunzipSync(Buffer.concat([gzipped, Buffer.from('trailing')])),
  () => zlib.gunzipSync(gzipped, { maxOutputLength: 10 }),
  () => zlib.gzipSync(5),
  () => zlib.gzip(5, () => {}),
  () => zlib.gzipSync('', { level: 10 }),
  () => zlib.gzip('text'),
]) {
  try {
    console.log('accepted', call().length);
  } catch (error) {
    console.log(error.code, error.errno, error.message);
  }
}

const closing = (stream, name) =>
  new Promise((resolve) => {
    for (const event of ['finish', 'end', 'close']) stream.on(event, () => console.log(name, event));
    stream.on('close', resolve);
  });

(async () => {
  await promisify(zlib.gunzip)('plain text').catch((error) => console.log(error.code, Object.keys(error)));
  const gunzip = zlib.createGunzip().on('data', (chunk) => console.log('gunzip data', chunk.length));
  await closing(gunzip.end(gzipped), 'gunzip');

  const [gzip, reader] = [zlib.createGzip(), zlib.createGunzip()];
  gzip.pipe(reader).write('never sent');
  reader.destroy();
  const [deflate, inflate] = [zlib.createDeflate(), zlib.createInflate()];
  deflate.pipe(inflate).once('data', (chunk) => {
    console.log(`flushed: ${chunk}`);
    deflate.end();
  });
  deflate.write('so far');
  deflate.flush();
  await closing(inflate, 'inflate');

  const bytewise = zlib.createGunzip().setEncoding('utf8');
  for (const byte of zlib.gzipSync('byte by byte')) bytewise.write(Buffer.of(byte));
  console.log((await bytewise.end().toArray()).join(''));
})();
