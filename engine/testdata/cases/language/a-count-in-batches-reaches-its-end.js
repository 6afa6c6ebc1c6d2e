// A count that is split into batches by a remainder stops at each multiple, and lets the loop turn between them.
let done = 0;
let batches = 0;

function batch() {
  do {
    done++;
  } while (done % 1e6 !== 0);
  batches++;
  if (done < 2e8) setImmediate(batch);
  else console.log(done, 'in', batches, 'batches');
}

batch();
setImmediate(() => console.log('between batches, at', done));

let down = -7;
while (down-- % 5e6);
let stride = 1;
do stride += 3;
while (stride % 2e7);
console.log(down, stride);
