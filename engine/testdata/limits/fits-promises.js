// ends: done
console.log('before');
Promise.all(Array.from({ length: 100000 }, (_, i) => Promise.resolve(i).then((n) => n + 1)));
