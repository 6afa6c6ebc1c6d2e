// ends: steps
console.log('before');
const { Readable, Writable } = require('stream');
new Readable({ read() { this.push('x'); } }).pipe(new Writable({ write: (chunk, encoding, done) => done() }));
