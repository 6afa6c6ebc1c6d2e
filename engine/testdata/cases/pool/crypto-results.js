// Hashes and derived keys are real, and bad arguments throw before any trip.
const crypto = require('crypto');
for (const name of ['md5', 'sha1', 'SHA-256', 'sha224', 'sha384', 'sha512', 'sha512-256', 'sha3-256']) {
  console.log(name, crypto.createHash(name).update('a').update(Buffer.from('b')).digest('base64'));
}
const hash = crypto.createHash('sha256').update('61', 'hex');
console.log(hash.copy().update('b').digest('hex'), hash.digest().length, crypto.hash('sha1', 'abc'));
console.log(crypto.createHmac('sha256', 'key').update('text').digest('hex'));
console.log(crypto.pbkdf2Sync('password', 'salt', 100, 70, 'sha1').toString('hex'));
console.log(crypto.scryptSync('password', 'salt', 16, { N: 16 }).toString('hex'));
console.log(crypto.timingSafeEqual(Buffer.from('ab'), Buffer.from('ab')), crypto.timingSafeEqual(Buffer.from('ab'), Buffer.from('ac')));
console.log(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(globalThis.crypto.randomUUID()));
console.log(crypto.randomUUID() !== crypto.randomUUID(), crypto.randomFillSync(Buffer.alloc(40), 32).subarray(0, 32).every((byte) => !byte));
console.log(globalThis.crypto.getRandomValues(new Uint32Array(8)).some(Boolean));
for (const call of [
  () => hash.digest(),
  () => crypto.createHash('nope'),
  () => crypto.createHash('md5').update(5),
  () => crypto.createHmac('nope', 'key'),
  () => crypto.pbkdf2('a', 'b', 1, 8, () => {}),
  () => crypto.pbkdf2('a', 'b', 1, 8, 'sha1'),
  () => crypto.pbkdf2Sync('a', 'b', 0, 8, 'sha1'),
  () => crypto.pbkdf2Sync('a', 'b', 1, 8, 'nope'),
  () => crypto.pbkdf2Sync(5, 'b', 1, 8, 'sha1'),
  () => crypto.scryptSync('a', 'b', 8, { N: 3 }),
  () => crypto.scryptSync('a', 'b', 8, { N: 65536 }),
  () => crypto.randomBytes(-1),
  () => crypto.randomInt(3, 3),
  () => crypto.timingSafeEqual(Buffer.alloc(1), Buffer.alloc(2)),
  () => crypto.getRandomValues(new Float32Array(1)),
]) {
  try {
    call();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
const stream = crypto.createHash('md5').setEncoding('hex');
stream.on('data', (digest) => console.log('as a stream', digest)).end('abc');
crypto.scrypt('a', 'b', 4, { N: 4 }, (...results) => console.log(results));
