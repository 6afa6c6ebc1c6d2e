// Seeded random socket programs log each event, with its iteration. A * says that microtasks ran since the last one.
const net = require('net');
const http = require('http');
const [first = 1, count = 30] = process.argv.slice(2).map(Number);
let lines, state, turn, mark, open;
const random = (n) => { state = (state * 48271) % 2147483647; return (state >> 4) % n; };
const pick = (...items) => items[random(items.length)];
const show = (v) => v instanceof Error ? v.code : typeof v === 'boolean' || Buffer.isBuffer(v) || typeof v === 'string' ? String(v) : '';
function log(...words) {
  lines.push(`${turn}${mark} ${words.map(show).join(' ').trim()}`);
  mark = '';
  Promise.resolve().then(() => { mark = '*'; });
}
const timing = () => pick((f) => f(), (f) => f(), process.nextTick, (f) => Promise.resolve().then(f), setImmediate, (f) => setImmediate(setImmediate, f));
function watch(name, emitter, events) {
  for (const event of events.split(' ')) emitter.on(event, (value) => log(name, event, value));
  return emitter;
}
function act(name, target, actions, times) {
  if (times === 0) return;
  const action = pick(...actions);
  timing()(() => {
    log(name, `${action}()`);
    if (action === 'write' || action === 'end') target[action](action[0], (error) => log(name, action, 'callback', error));
    else target[action]();
    act(name, target, actions, times - 1);
  });
}
function drive(name, socket) {
  open.push(socket.setNoDelay());
  watch(name, socket, 'connect data end finish error close');
  act(name, socket, ['write', 'write', 'write', 'end', 'end', 'destroy', 'pause', 'resume'], random(4));
}
function sockets(where) {
  const server = net.createServer({ allowHalfOpen: random(3) === 0 }, (socket) => drive(`S${open.length}`, socket));
  return server.listen(where, () => {
    const target = where ? { path: where } : { port: server.address().port, host: '127.0.0.1' };
    for (const name of pick('A', 'A', 'AB')) drive(name, net.connect({ ...target, allowHalfOpen: random(3) === 0 }));
  });
}
function requests() {
  const agent = pick(false, new http.Agent({ keepAlive: true }), new http.Agent({ keepAlive: random(2) === 0, maxSockets: 1 }));
  const server = http.createServer((req, res) => {
    log('request', req.url);
    watch('req', req, pick('end close error', 'data end close aborted'));
    act('res', watch('res', res, 'finish close error'), ['write', 'end', 'end', 'end', 'end', 'flushHeaders', 'destroy'], 1 + random(2));
  }).on('connection', (socket) => open.push(watch('S', socket, 'close')));
  return server.listen(0, () => {
    for (const name of pick('A', 'A', 'AB')) {
      const request = http.request({ host: '127.0.0.1', port: server.address().port, path: `/${name}`, method: 'POST', agent });
      watch(name, request, 'socket response finish error close').on('socket', (socket) => open.push(socket));
      request.on('response', (res) => watch(`${name} response`, res, 'data end aborted error close'));
      act(name, request, ['write', 'end', 'end', 'end', 'end', 'end', 'destroy'], 1 + random(2));
    }
  });
}

process.on('uncaughtException', (error) => log('uncaught', error));
setImmediate(function run(seed) {
  if (seed === first + count) return process.exit();
  [lines, open, turn, mark, state] = [[], [], 0, '', seed * 7919 + 13];
  const server = [() => sockets(0), () => sockets('random.sock'), requests][seed % 3]();
  setImmediate(function count() {
    if (++turn === 20) {
      console.log(`${seed} scene ${seed % 3}: ${lines.join('|')}`);
      server.close();
      open.forEach((socket) => socket.destroy());
    }
    if (turn < 28) return setImmediate(count);
    open.forEach((socket) => socket.destroy());
    setImmediate(() => setImmediate(run, seed + 1));
  });
}, first);
