// ends: steps
console.log('before');
class Point { x = 0; y = 0; constructor(x) { this.x = x; } }
for (let i = 0; ; i++) new Point(i);
