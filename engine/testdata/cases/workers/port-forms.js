// Messages wait for a listener, can be taken at once, and carry transferred buffers and ports.
// Node 18 and later.
const { receiveMessageOnPort } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
const attempt = (act) => {
  try {
    act();
  } catch (error) {
    console.log(error.name);
  }
};
port1.postMessage('taken');
console.log(receiveMessageOnPort(port2), receiveMessageOnPort(port2), port2.hasRef());
attempt(() => port1.postMessage(() => {}));
attempt(() => port1.postMessage(0, [port1]));
attempt(() => port1.postMessage(0, 5));
attempt(() => new MessagePort());
const bytes = new Uint8Array([1, 2, 3]);
const inner = new MessageChannel();
inner.port1.postMessage('waited in a moved port');
port1.postMessage({ bytes, when: new Date(0), set: new Set([1n]) }, [bytes.buffer, inner.port2]);
console.log(bytes.length);
setImmediate(() => {
  port2.onmessage = ({ type, data, ports, target }) => {
    console.log(type, data, ports.length, target === port2, port2.hasRef());
    ports[0].once('message', console.log);
    port2.close();
  };
});
