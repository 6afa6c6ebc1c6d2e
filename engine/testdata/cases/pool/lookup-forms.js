// An address needs no trip: its callback is a tick, and its promise is already fulfilled.
const dns = require('dns');
const { promisify } = require('util');
Promise.resolve().then(() => console.log('hop 1')).then(() => console.log('hop 2'));
dns.promises.lookup('::1').then((found) => console.log('promise', found));
dns.lookup('10.0.0.1', (...results) => console.log('callback', results));
dns.lookup('10.0.0.1', { all: true }, (...results) => console.log('all', results));
promisify(dns.lookup)('localhost', 4).then(async (found) => {
  console.log('localhost', found);
  console.log(await dns.promises.lookup('localhost', { family: 4 }));
});
for (const args of [[5, () => {}], ['localhost'], ['localhost', 5, () => {}]]) {
  try {
    dns.lookup(...args);
  } catch (error) {
    console.log(error.code, error.message);
  }
}
