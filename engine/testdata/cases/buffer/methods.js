// A Buffer is a Uint8Array with Node's methods and argument checks.
const text = () => Buffer.from('event loop');
const written = (method, ...args) => {
  const buffer = Buffer.alloc(8);
  return [buffer[`write${method}`](...args), buffer, method && buffer[`read${method}`](...args.slice(1))];
};
for (const attempt of [
  () => [text(), Buffer.alloc(51), Buffer.alloc(0), Object.assign(Buffer.of(1), { tag: 'x' }), JSON.stringify(Buffer.of(1))],
  () => [text() instanceof Uint8Array, text().constructor.name, Buffer.isBuffer(text().map((byte) => byte)), `${text()}`],
  () => [Buffer.from([257, -1]), Buffer.from({ type: 'Buffer', data: [1] }), Buffer.from(new ArrayBuffer(4), 1, 2), Buffer.from(Object('a'))],
  () => [Buffer.alloc(5, 'ab'), Buffer.alloc(3, 'ff', 'hex'), Buffer.alloc(4).fill(7, 1, 3), Buffer.concat([text(), text()], 12).toString()],
  () => [text().slice(-4).toString(), text().toString('utf8', 2, 5), text().subarray(3, 1)],
  () => [text().indexOf('o'), text().lastIndexOf('o'), text().indexOf(101, 1), text().indexOf('e', -3), text().includes(Buffer.from('loop')), text().indexOf('')],
  () => [text().equals(text()), text().compare(Buffer.from('f')), [Buffer.of(2), Buffer.of(1)].sort(Buffer.compare), text().swap16().toString()],
  () => { const target = Buffer.alloc(4); return [text().copy(target, 1, 6), target]; },
  () => written('', '字字字'),
  () => written('', 'ffff', 7, 'hex'),
  () => [written('UInt16BE', 513, 1), written('Int32LE', -2), written('IntBE', -70000, 1, 5)],
  () => [written('FloatLE', 0.1), written('DoubleBE', -1.5), written('BigInt64BE', -2n)],
  () => written('UInt8', 256),
  () => written('Int16LE', -40000),
  () => written('UIntLE', 2 ** 48, 0, 6),
  () => written('BigUInt64LE', -1n),
  () => text().readUInt32BE(8),
  () => Buffer.of(1).readInt16LE(),
  () => Buffer.from(5),
  () => Buffer.from('a', 'utf-9'),
  () => Buffer.alloc(-1),
  () => Buffer.alloc('1'),
  () => Buffer.concat(['a']),
  () => atob('*'),
]) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(error.code, error.message);
  }
}
