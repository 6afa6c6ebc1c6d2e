// With one pool thread, jobs take turns: a chain of stats beside an operation counts its trips.
process.env.UV_THREADPOOL_SIZE = '1';
const fs = require('fs');
const zlib = require('zlib');
const crypto = require('crypto');
const dns = require('dns');
const { promises } = fs;

const big = Buffer.alloc(600 * 1024);
fs.writeFileSync('small', 'hello');
fs.writeFileSync('empty', '');
fs.writeFileSync('big', big);
const packed = zlib.gzipSync(Buffer.alloc(100000));
const withHandle = (use) => async () => {
  const handle = await promises.open('small', 'r+');
  await use(handle);
  await handle.close();
};

const operations = {
  stat: (done) => fs.stat('small', done),
  readFile: (done) => fs.readFile('small', done),
  'readFile, empty': (done) => fs.readFile('empty', done),
  'readFile, 600 KiB': (done) => fs.readFile('big', done),
  'readFile, missing': (done) => fs.readFile('missing', done),
  'readFile, a folder': (done) => fs.readFile('.', done),
  'readFile, a descriptor': (done) => fs.readFile(fs.openSync('small', 'r'), done),
  writeFile: (done) => fs.writeFile('out', 'x', done),
  'writeFile, empty': (done) => fs.writeFile('out', '', done),
  'writeFile, 600 KiB': (done) => fs.writeFile('out', big, done),
  'writeFile, flushed': (done) => fs.writeFile('out', 'x', { flush: true }, done),
  appendFile: (done) => fs.appendFile('out', 'x', done),
  truncate: (done) => fs.truncate('out', 1, done),
  copyFile: (done) => fs.copyFile('big', 'out', done),
  'mkdir, recursive': (done) => fs.mkdir('a/b/c', { recursive: true }, done),
  'mkdir, recursive, exists': (done) => fs.mkdir('a/b', { recursive: true }, done),
  'promises.readdir, recursive': () => promises.readdir('a', { recursive: true }),
  'read of nothing': (done) => fs.read(fs.openSync('small', 'r'), Buffer.alloc(1), 0, 0, 0, done),
  'promises.readFile': () => promises.readFile('small'),
  'promises.readFile, empty': () => promises.readFile('empty'),
  'promises.readFile, 600 KiB': () => promises.readFile('big'),
  'promises.writeFile': () => promises.writeFile('out', 'x'),
  'promises.writeFile, empty': () => promises.writeFile('out', ''),
  'promises.writeFile, 600 KiB': () => promises.writeFile('out', big),
  'promises.truncate': () => promises.truncate('out'),
  'handle.readFile': withHandle((handle) => handle.readFile()),
  'handle.write': withHandle((handle) => handle.write('h')),
  createReadStream: (done) => void fs.createReadStream('big').on('close', done).resume(),
  createWriteStream: (done) => void fs.createWriteStream('out').on('close', done).end('x'),
  gzip: (done) => zlib.gzip('hello', done),
  'gzip, 150 kB of noise': (done) => zlib.gzip(crypto.randomBytes(150000), done),
  'gunzip, 100 kB': (done) => zlib.gunzip(packed, done),
  'gunzip, not gzip': (done) => zlib.gunzip('hello', done),
  'gunzip, cut short': (done) => zlib.gunzip(packed.slice(0, 12), done),
  pbkdf2: (done) => crypto.pbkdf2('a', 'b', 1, 8, 'sha256', done),
  randomBytes: (done) => crypto.randomBytes(8, done),
  'lookup, an address': (done) => void dns.lookup('127.0.0.1', done),
};
if (fs.rm) {
  operations['rm, a file'] = (done) => fs.rm('out', done);
  operations['rm, a tree'] = (done) => fs.rm('a', { recursive: true }, done);
}

function measure([name, ...rest]) {
  if (!name) return;
  let beats = 0;
  let finished = false;
  const done = () => (finished = true);
  const beat = () =>
    fs.stat('.', () => {
      beats++;
      if (!finished) return beat();
      console.log(name, beats);
      measure(rest);
    });
  const promise = operations[name](done);
  if (promise instanceof Promise) promise.then(done, done);
  beat();
}
measure(Object.keys(operations));
