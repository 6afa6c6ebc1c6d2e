// A bad argument throws at once from the callback and Sync forms, and rejects a promise.
const fs = require('fs');
const fd = fs.openSync(__filename, 'r');
const nothing = () => {};
for (const call of [
  () => fs.readFile('file'),
  () => fs.readFile('file', 'utf8'),
  () => fs.readFile(undefined, nothing),
  () => fs.readFile('file', 'klingon', nothing),
  () => fs.readFile('file', 5, nothing),
  () => fs.readFileSync('a\0b'),
  () => fs.writeFile('file', 5, nothing),
  () => fs.writeFile('file', 'text'),
  () => fs.writeFileSync('file', {}),
  () => fs.stat('file'),
  () => fs.openSync('file', 'q'),
  () => fs.mkdirSync('dir', { recursive: 1 }),
  () => fs.chmodSync('file', 'rwx'),
  () => fs.renameSync('file'),
  () => fs.closeSync('1'),
  () => fs.readSync(fd, 'text', 0, 1),
  () => fs.readSync(fd, Buffer.alloc(2), 0, 3),
  () => fs.createReadStream('file', { start: 5, end: 1 }),
]) {
  try {
    call();
    console.log('accepted');
  } catch (error) {
    console.log(error.code, error.message);
  }
}
Promise.resolve().then(() => console.log('hop 1')).then(() => console.log('hop 2')).then(() => console.log('hop 3'));
fs.promises.readFile({}).catch((error) => console.log('readFile', error.code));
fs.promises.stat({}).catch((error) => console.log('stat', error.code));
fs.readFile(__filename, { signal: AbortSignal.abort() }, (error) => console.log('aborted before', error.name));
const controller = new AbortController();
fs.readFile(__filename, { signal: controller.signal }, (error) => console.log('aborted after', error.name));
controller.abort();
console.log('end of script');
