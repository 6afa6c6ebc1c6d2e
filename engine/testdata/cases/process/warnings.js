// A warning is emitted in a tick, to the printing listener and then to the program's.
// Node 18 and later.
console.log(process.listenerCount('warning'));
process.on('warning', ({ name, message, code, detail, stack }) => console.log(name, message, code, detail, stack.split('\n')[0]));
process.emitWarning('plain');
process.emitWarning('typed', 'Custom', 'CODE');
process.emitWarning('options', { type: 'Custom', code: 'CODE', detail: 'more' });
process.emitWarning('odd detail', { detail: 1 });
process.emitWarning('constructor', function skipped() {});
process.emitWarning(new RangeError('an error'), 'Ignored');
process.emitWarning('old', 'DeprecationWarning');
for (const args of [[], [1], [{}], ['text', 1], ['text', []], ['text', 'Type', 1], ['text', null], ['text', { code: 1 }]]) {
  try {
    process.emitWarning(...args);
  } catch (error) {
    console.log(error.code, error.message);
  }
}
process.noDeprecation = true;
process.emitWarning('hidden', 'DeprecationWarning');
process.noDeprecation = false;
setImmediate(() => {
  process.stderr.write = (text) => console.log('stderr:', JSON.stringify(text.replace(/\d+/, 'PID')));
  process.emit('warning', new Error('emitted by hand'));
  process.removeAllListeners('warning');
  process.emitWarning('unheard');
  process.throwDeprecation = true;
  process.on('uncaughtException', (error) => console.log('thrown', error.name));
  process.emitWarning('fatal', 'DeprecationWarning');
  console.log('after the call');
});
