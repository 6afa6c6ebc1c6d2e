// Each function of path treats dots and repeated slashes as Node does.
const path = require('path');
for (const text of ['', '.', '/', '//', '//a', 'a/', '/a/b.txt', 'a//b/../c.tar.gz', '../../a', '/../a/', '.hidden', 'a/..', 'a.', '/a//b//']) {
  const results = [path.normalize(text), path.dirname(text), path.basename(text, '.txt'), path.join(text, '..', 'x'), path.resolve('/base', text)];
  console.log(JSON.stringify([text, ...results, path.relative('/base/b', results[4]), Object.values(path.parse(text)), path.format(path.parse(text))]));
}
