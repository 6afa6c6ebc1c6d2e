// A top-level await that never settles ends with code 13, after beforeExit.
// Node 18 and later.
process.on('beforeExit', (code) => console.log('beforeExit', code));
process.on('exit', (code) => console.log('exit', code, process.exitCode));
await new Promise(() => {});
