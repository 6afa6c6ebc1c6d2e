// ends: steps
console.log('before');
let a = 1, b = 2, c = 3;
for (;;) { a = (a * 31 + b) % 1009; b = (b * 17 + c) % 1013; c = (c * 13 + a) % 1019; if (a > b) [a, b] = [b, a]; }
