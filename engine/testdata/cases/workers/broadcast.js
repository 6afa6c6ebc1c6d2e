// A BroadcastChannel reaches every other open channel of its name, in order of creation, on any thread.
// Node 18 and later.
const { Worker } = require('worker_threads');
const [sender, first, second, stranger] = ['news', 'news', 'news', 'other'].map((name) => new BroadcastChannel(name));
second.addEventListener('message', ({ data }) => console.log('second', data));
first.onmessage = ({ type, data }) => console.log('first', type, data);
stranger.onmessage = sender.onmessage = ({ data }) => console.log('sender or stranger', data);
sender.postMessage({ n: 1 });
sender.postMessage({ n: 2 });
console.log(sender.name, stranger.unref() === stranger);
setImmediate(() => {
  console.log('immediate');
  first.close();
  second.close();
  try {
    first.postMessage(0);
  } catch (error) {
    console.log(error.name, error.message);
  }
  new Worker("const channel = new BroadcastChannel('news'); channel.postMessage('from a Worker'); channel.close()", { eval: true });
  sender.addEventListener('message', () => sender.close());
});
