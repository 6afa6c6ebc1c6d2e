// Streams can be subclassed with or without classes, and a duplex is also a Writable.
const stream = require('stream');
const util = require('util');
function Counter() { stream.Readable.call(this, { objectMode: true }); this.n = 0; }
util.inherits(Counter, stream.Readable);
Counter.prototype._read = function () { this.push(++this.n > 2 ? null : this.n); };
class Double extends stream.Transform {
  constructor() { super({ objectMode: true }); }
  _transform(n, encoding, done) { done(null, n * 2); }
}
const double = new Counter().pipe(new Double()).on('data', (n) => console.log(n));
console.log(double instanceof stream.Writable, double instanceof stream, new stream.Writable() instanceof Double, stream.PassThrough() instanceof stream.Duplex);
