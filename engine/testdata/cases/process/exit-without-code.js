// process.exit() keeps the code that was set; an explicit undefined resets it only on some versions.
process.exitCode = 3;
process.on('exit', (code) => console.log('exit', code, process.exitCode));
process.exit(undefined);
