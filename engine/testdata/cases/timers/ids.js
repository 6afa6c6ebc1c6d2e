// A timeout turns into a number, which clears it for as long as it has not fired.
// Node 18 and later.
const byNumber = setTimeout(() => console.log('never'), 1);
const byString = setInterval(() => console.log('never'), 1);
console.log(Number(byString) - Number(byNumber), `${byNumber}` === String(+byNumber), +byNumber === +byNumber);
clearInterval(+byNumber);
clearTimeout(`${byString}`);
console.log(byNumber._destroyed, byString._destroyed);

let runs = 0;
const revived = setTimeout(() => {
  console.log('run', ++runs);
  if (runs > 1) return;
  setImmediate(() => {
    clearTimeout(id);
    revived.refresh();
  });
}, 1);
const id = +revived;
