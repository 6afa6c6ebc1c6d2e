// require runs a file once, at once, and a cycle sees the exports so far.
const fs = require('fs');
const write = (files) => Object.keys(files).forEach((name) => fs.writeFileSync(name, files[name]));
fs.mkdirSync('folder');
write({
  'a.js': 'exports.early = 1; console.log("b gave", require("./b")); exports.late = 2; console.log(require.main === module, module.parent === require.main);',
  'b.js': '\ufeffconsole.log("a so far", require("./a.js"));\r\nmodule.exports = "b";',
  'data.json': '\ufeff{"n": 1}',
  'folder/index.js': 'module.exports = [__dirname.endsWith("/folder"), require("../data").n, this === exports];',
  'broken.js': 'let = = 1',
  'throws.js': 'throw new Error("each time")',
});
console.log(require('./a'), require('./a') === require('./a.js'), require('./folder'));
delete require.cache[require.resolve('./b')];
console.log(require('./b'), require.resolve('fs'), module.id, module.loaded, module.children.length > 2);
for (const id of ['./broken', './throws', './throws', './absent', 'express', 5]) {
  try { require(id); } catch (error) { console.log(error instanceof SyntaxError, error.code, id === './throws' ? error.message : ''); }
}
