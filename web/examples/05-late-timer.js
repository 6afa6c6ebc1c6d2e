const start = Date.now();

setTimeout(function alarm() {
  console.log(`after ${Date.now() - start} ms`);
}, 100);

setTimeout(function hog() {
  const until = Date.now() + 60;
  while (Date.now() < until) {}
}, 80);
