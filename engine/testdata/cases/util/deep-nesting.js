// A list a thousand links long can be cloned, compared and printed; a far longer one is a RangeError.
const { inspect, isDeepStrictEqual } = require('util');
function list(length) {
  let head = null;
  for (let i = 0; i < length; i++) head = { next: head };
  return head;
}
console.log(isDeepStrictEqual(structuredClone(list(1000)), list(1000)), inspect(list(500), { depth: null }).length);
try {
  structuredClone(list(20000));
} catch (error) {
  console.log(`${error}`);
}
