setTimeout(() => console.log('timeout'), 0);

function again() {
  process.nextTick(again);
}

again();
console.log('script ends');
