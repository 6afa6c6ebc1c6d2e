async function main() {
  console.log('main starts');
  await null;
  console.log('after await');
}

setTimeout(() => console.log('timeout'), 10);
setImmediate(() => console.log('immediate'));
Promise.resolve()
  .then(() => console.log('then'));
process.nextTick(() => console.log('tick'));

main();
console.log('script ends');
