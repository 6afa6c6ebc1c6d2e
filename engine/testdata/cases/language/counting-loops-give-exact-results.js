// A loop that only counts ends at once, with the values that running it would give.
let i, sum = 0, count = 0, n = 1e9;
for (i = 0; i < 1e9; i++) {}
console.log(i);
for (let j = 0; j < n; j++) sum += j;
console.log(sum);
sum = 7;
for (let j = 5; j <= 3e8 * 2; j += 3) { sum = sum + j; count++; }
console.log(sum, count);
i = 0; while (i < 1e9) i++;
console.log(i);
i = 0; while (i++ < 1e8);
console.log(i);
i = 0; while (++i < 1e8);
console.log(i);
n = 1e8; while (n--) count -= 2;
console.log(n, count);
i = 1e8; do { i -= 7; } while (i >= 2.5);
console.log(i);
let text = '';
for (i = 0; i < 20; i++) text += 1;
console.log(text);
let reads = 0;
const bound = { valueOf: () => (reads++, 100) };
for (i = 0.5; i < bound * 1; i++);
console.log(i, reads);
