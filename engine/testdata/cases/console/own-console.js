// A Console writes to the streams that it was given, and warns of labels that it does not know.
const { Console } = require('console');
const stream = (name) => ({ write: (text) => console.log(name, JSON.stringify(text.replace(/[\d.]+ms/, 'Nms'))), listenerCount: () => 1, removeListener() {} });
const own = new Console({ stdout: stream('out'), stderr: stream('err'), groupIndentation: 4 });
process.on('warning', (warning) => console.log(warning.message));
own.group();
own.log('a', 1);
own.groupEnd();
own.assert(false, 'with %s', 'words');
own.assert(0);
own.time('t');
own.time('t');
own.timeLog('t', 'so far');
own.timeEnd('t');
own.timeEnd('t');
own.countReset('never');
console.log(own instanceof Console, console instanceof Console, console.log.name);
try {
  new Console();
} catch (error) {
  console.log(error.code);
}
