// A code that the program set wins over the 13 of an unsettled await.
// Node 18 and later.
process.exitCode = 4;
process.on('exit', (code) => console.log('exit', code));
await new Promise(() => {});
