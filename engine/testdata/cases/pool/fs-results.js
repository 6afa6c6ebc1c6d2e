// Files, folders, links and descriptors keep what was done to them.
const fs = require('fs');
const path = require('path');
const { promisify } = require('util');
const here = (name) => path.relative('.', name);

console.log(here(fs.mkdirSync('top/a/deep', { recursive: true })), fs.mkdirSync('top/a', { recursive: true }));
fs.mkdirSync('top/b');
fs.writeFileSync('top/a/one.txt', 'héllo');
fs.appendFileSync('top/a/one.txt', '21', 'hex');
fs.copyFileSync('top/a/one.txt', 'top/b/two.txt');
fs.symlinkSync('a/one.txt', 'top/link');
console.log(fs.readFileSync('top/link'), fs.readFileSync('top/b/two.txt', 'utf-8'), fs.readFileSync('top/link', 'base64'));
console.log(fs.readlinkSync('top/link'), here(fs.realpathSync('top/link')), here(fs.realpathSync.native('top/link')));
console.log(fs.readdirSync('top', { withFileTypes: true }), fs.readdirSync('top', { recursive: true }));
console.log(fs.statSync('missing', { throwIfNoEntry: false }), /^tmp-\w{6}$/.test(fs.mkdtempSync('tmp-')));

fs.chmodSync('top/link', 0o600);
fs.utimesSync('top/link', 1, new Date(5000));
const { ino } = fs.statSync('top/link');
fs.renameSync('top', 'moved');
const stats = fs.statSync('moved/link');
console.log(Object.keys(stats), stats.size, stats.mode.toString(8), stats.atimeMs, stats.mtime, stats.ino === ino);
console.log(stats instanceof fs.Stats, stats.isFile(), fs.lstatSync('moved/link').isSymbolicLink(), fs.statSync('moved').isDirectory());
console.log(fs.statSync('moved/link', { bigint: true }).mtimeNs);

const fd = fs.openSync('data', 'w+');
console.log(fs.writeSync(fd, 'abcdef'), fs.writeSync(fd, Buffer.from('XYZ'), 1, 2, 0), fs.writevSync(fd, [Buffer.from('g'), Buffer.from('h')]));
const buffer = Buffer.alloc(4, '.');
console.log(fs.readSync(fd, buffer), fs.readSync(fd, buffer, { offset: 1, position: 1 }), `${buffer}`);
fs.ftruncateSync(fd, 3);
fs.writeSync(1, `written to descriptor 1: ${fs.fstatSync(fd).size}\n`);

(async () => {
  console.log(await promisify(fs.read)(fd, buffer, 0, 4, 0), await promisify(fs.exists)('data'));
  console.log(await new Promise((resolve) => fs.write(fd, 'tail', 3, (...results) => resolve(results))));
  console.log(await new Promise((resolve) => fs.close(fd, (...results) => resolve(results))));
  console.log(await fs.promises.readdir('moved', { recursive: true }));
  await fs.promises.writeFile('parts', ['a', Buffer.from('b'), 'c']);
  console.log(await fs.promises.readFile('parts', 'utf8'));

  const handle = await fs.promises.open('data', 'a+');
  handle.on('close', () => console.log('handle closes'));
  console.log(await handle.write('!'), await handle.read(Buffer.alloc(2), 0, 2, 0));
  const size = handle.stat().then(({ size }) => console.log('size', size));
  const closed = handle.close().then(() => console.log('closed', handle.fd));
  await Promise.all([size, closed]);
  await handle.stat().catch((error) => console.log(error.code, error.syscall, error.message));

  await fs.promises.rm('moved', { recursive: true });
  console.log(fs.existsSync('moved'), fs.existsSync('data'), fs.existsSync(null));
})();
