// url.parse, querystring and the file URL helpers give Node's results.
const url = require('url');
const querystring = require('querystring');
console.log(url.parse('/hash?n=5&n=6#top', true));
for (const input of ['http://u:p@Host:8080', 'https://a/b c?d', '//a/b', 'mailto:a@b', 'file:///x', 'plain', '']) console.log(JSON.stringify(Object.values(url.parse(input))));
console.log(url.format({ protocol: 'http', hostname: 'a', port: 1, pathname: 'p', query: { x: [1, 2] }, hash: 'h' }));
console.log(url.resolve('/a/b/c', '../d'), url.resolve('http://a/b', '/c'), url.resolve('a/b', 'c'));
console.log(url.pathToFileURL('/a b/#c%?[~]/').href, url.fileURLToPath('file:///a%20b/%D1%8F'), url.urlToHttpOptions(new URL('http://a:1/b?c')));
console.log(querystring.parse('a=1&a=2+3&b&&c=%zz=%E5%AD%97'), querystring.stringify({ a: [1, 'é'], b: null, 'c d': true }));
