// Ports are served in the order of their creation, with a drain after each message.
// Node 18 and later.
const channels = ['first', 'second'].map((name) => {
  const { port1, port2 } = new MessageChannel();
  port1.on('message', (value) => {
    console.log(name, value);
    process.nextTick(() => console.log('tick'));
  });
  return port2;
});
channels[1].postMessage(1);
channels[0].postMessage(2);
channels[1].postMessage(3);
setImmediate(() => channels.forEach((port) => port.close(() => console.log('closed'))));
