// File streams emit their events trip by trip, and close even when they fail or are destroyed.
process.env.UV_THREADPOOL_SIZE = '1';
const fs = require('fs');
const { pipeline } = require('stream/promises');
fs.writeFileSync('source', 'abcdefghij');

function watch(name, stream, act) {
  return new Promise((resolve) => {
    const seen = [];
    const mark = (event) => {
      seen.push(event);
      process.nextTick(() => seen.push('(tick)'));
    };
    for (const event of ['open', 'ready', 'end', 'finish', 'drain', 'close']) stream.on(event, () => mark(event));
    stream.on('error', (error) => mark(error.code));
    if (stream.readable) stream.on('data', (chunk) => mark(`"${chunk}"`));
    act?.(stream, mark);
    const beat = () =>
      fs.stat('.', () => {
        if (!stream.closed) return seen.push('|'), beat();
        console.log(`${name}:`, seen.join(' '), stream.bytesRead ?? stream.bytesWritten);
        resolve();
      });
    setImmediate(() => {});
    process.nextTick(beat);
  });
}

(async () => {
  await watch('read', fs.createReadStream('source', { highWaterMark: 4 }));
  await watch('range', fs.createReadStream('source', { start: 2, end: 4, encoding: 'utf8' }));
  await watch('missing', fs.createReadStream('missing'));
  await watch('folder', fs.createReadStream('.'));
  await watch('destroyed early', fs.createReadStream('source'), (stream) => stream.destroy());
  await watch('destroyed late', fs.createReadStream('source', { highWaterMark: 4 }), (stream) => stream.once('data', () => stream.destroy()));
  await watch('descriptor', fs.createReadStream(null, { fd: fs.openSync('source', 'r') }));
  await watch('handle', (await fs.promises.open('source')).createReadStream());
  await watch('write', fs.createWriteStream('target', { highWaterMark: 2 }), (stream, mark) => {
    for (const text of ['a', 'b', 'c']) stream.write(text, () => mark(`wrote ${text}`));
    stream.once('drain', () => stream.end('d', () => mark('ended')));
  });
  await watch('append', fs.createWriteStream('target', { flags: 'a', flush: true }), (stream) => stream.end('e'));
  await watch('no folder', fs.createWriteStream('missing/target'), (stream) => stream.end('x'));
  await pipeline(fs.createReadStream('target'), fs.createWriteStream('copy'));
  console.log(fs.readFileSync('copy', 'utf8'));
})();
