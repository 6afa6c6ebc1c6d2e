// A port's close comes in the close phase, and its peer's one iteration later, after the messages before it.
// Node 18 and later.
const { port1, port2 } = new MessageChannel();
let turn = 1;
(function count() {
  setImmediate(() => console.log('check', turn) ?? (++turn < 4 && count()));
})();
port1.on('close', () => console.log('port1 closed'));
port2.on('close', () => console.log('port2 closed'));
port2.on('message', (value) => console.log(value));
port1.postMessage('before');
port1.close();
port1.postMessage('after');
