// ends: steps
console.log('before');
const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
fib(80);
