// ends: steps
console.log('before');
const { port1, port2 } = new MessageChannel();
port2.on('message', (n) => port1.postMessage(n + 1));
port1.postMessage(0);
