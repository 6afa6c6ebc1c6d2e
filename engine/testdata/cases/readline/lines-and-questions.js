// Lines are cut at any line ending, across chunks; a question takes the next line in place of 'line'.
// Each line starts with the number of check phases so far; a * says that microtasks ran since the last line.
let turn = 0, mark = '';
(function count() { setImmediate(() => ++turn < 40 && count()); })();
function log(...words) { console.log(turn + mark, ...words); mark = ''; Promise.resolve().then(() => { mark = '*'; }); }
const watch = (name, emitter, events) => events.split(' ').reduce((e, event) =>
  e.on(event, (value) => log(name, event, value instanceof Error ? value.code : typeof value === 'boolean' || Buffer.isBuffer(value) ? String(value) : '')), emitter);
const readline = require('readline');
const { PassThrough } = require('stream');
const input = new PassThrough();
const rl = readline.createInterface({ input, output: process.stdout });
watch('rl', rl, 'pause resume close').on('line', (line) => log('line', JSON.stringify(line)));
rl.question('name? ', (answer) => log('answer', answer));
const euro = Buffer.from('€');
for (const chunk of ['Ada\r', '\none\rtwo\n\n', euro.slice(0, 1), euro.slice(1)]) input.write(chunk);
setImmediate(() => input.end(' last'));
