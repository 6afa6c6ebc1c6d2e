// URL parses, resolves and edits addresses by the URL standard.
const inputs = [
  'HTTP://User:p@ss@EXAMPLE.com:80/a/./b/../c d?q=ü \'#f`', 'https:example.com\\x', '//other/x', '/root', 'sibling?x', '../../..', '?only', '#only', '', ' \tspaced\n ',
  'http://0x7f.1:08080', 'http://[0:0:1:0:0:0:0:1]/', 'http://[::ffff:1.2.3.4]', 'http://[::]', 'http://пример.рф/путь', 'http://例子。测试', 'http://bücher.de', 'file:///a/%2e%2E/b', 'file://localhost/a',
  'mailto:a@b?subject=x', 'node:fs', 'redis://Host:6379', 'data:text/plain,a b', 'http://a:99999', 'http://a b', 'http://', 'http://1.2.3.256', 'http://[1]', 'http:x', '/a^b|c{d}',
];
for (const input of inputs) {
  const url = URL.parse(input, 'http://base:3000/dir/file?query#hash');
  console.log(JSON.stringify([input, url, url?.origin, url?.host, url?.pathname]));
}

const url = new URL('http://localhost/search?b=1&a=2&a=3+4&c=%zz');
for (const [key, value] of Object.entries({ protocol: 'https', host: 'example.com:443', port: '81x', username: 'a b', pathname: 'x?y', hash: 'top', hostname: 'a b' })) {
  url[key] = value;
  console.log(url.href);
}
url.searchParams.set('a', 'é &');
url.searchParams.sort();
console.log(url);
url.search = 'z=1';
console.log([...url.searchParams], url.searchParams.keys(), new URLSearchParams(), `${new URLSearchParams({ a: [1, 2] })}`);
try {
  new URL('/no/base');
} catch (error) {
  console.log(`${error}`, { ...error });
}
