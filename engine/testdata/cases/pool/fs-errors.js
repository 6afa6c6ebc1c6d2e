// A failed file call names its code, its system call and its paths, in all three forms.
const fs = require('fs');
fs.mkdirSync('dir');
fs.writeFileSync('dir/file', 'x');
fs.symlinkSync('cycle', 'cycle');
const calls = [
  ['readFile', 'missing'], ['readFile', 'dir'], ['readFile', 'dir/file/below'], ['readFile', 'dir/file/'],
  ['readFile', 'missing/../dir/file'], ['readFile', ''], ['readFile', 'cycle'],
  ['writeFile', 'dir', 'x'], ['writeFile', 'missing/file', 'x'], ['writeFile', 'dir/file', 'x', { flag: 'wx' }],
  ['stat', 'missing'], ['lstat', 'missing'], ['access', 'missing'], ['open', 'missing', 'r'],
  ['readdir', 'missing'], ['readdir', 'dir/file'], ['mkdir', 'dir'], ['mkdir', 'missing/dir'],
  ['mkdir', 'dir/file', { recursive: true }], ['mkdir', 'dir/file/a', { recursive: true }],
  ['rmdir', 'dir'], ['rmdir', 'dir/file'], ['unlink', 'dir'], ['unlink', 'missing'],
  ['rename', 'missing', 'other'], ['rename', 'dir/file', 'dir'], ['copyFile', 'missing', 'other'],
  ['copyFile', 'dir/file', 'cycle', fs.constants.COPYFILE_EXCL], ['symlink', 'target', 'dir'], ['readlink', 'dir'],
  ['rm', 'missing'], ['rm', 'dir'], ['truncate', 'missing', 0], ['chmod', 'missing', 0o600], ['utimes', 'missing', 1, 1],
];
const describe = (error) => `${error.message} ${JSON.stringify(error)}`;
(async () => {
  for (const [name, ...args] of calls) {
    const forms = new Set();
    try {
      fs[`${name}Sync`](...args);
    } catch (error) {
      forms.add(name === 'rm' ? error.code : describe(error));
    }
    forms.add(describe(await new Promise((resolve) => fs[name](...args, resolve))));
    forms.add(await fs.promises[name](...args).catch(describe));
    console.log([...forms].join('\n  '));
  }
  fs.close(999, (error) => console.log(error));
})();
