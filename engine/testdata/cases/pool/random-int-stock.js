// Only the randomInt call that finds Node's stock of random bytes empty waits for the pool.
const { randomInt } = require('crypto');
randomInt(5, 6, (error, first) => {
  console.log('after a trip', error, first);
  Promise.resolve().then(() => console.log('promise'));
  randomInt(1, (_, second) => console.log('in a tick', second));
});
randomInt(1, () => console.log('with the same trip'));
Promise.resolve().then(() => console.log('first promise'));
