'use strict';

const { codedError, invalidArgType } = require('./internal/errors.js');
const { lazyExports } = require('./internal/lazy.js');
const { percentEncode } = require('./internal/url/percent.js');
const { URL } = require('./internal/url/url.js');
const { validateString } = require('./internal/validate.js');

/** @param {string | InstanceType<typeof URL>} input */
function fileURLToPath(input) {
  const url = typeof input === 'string' ? new URL(input) : input;
  if (!(url instanceof URL)) throw invalidArgType('path', ['string', 'URL'], input);
  if (url.protocol !== 'file:') throw codedError(TypeError, 'ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
  if (url.hostname !== '')
    throw codedError(TypeError, 'ERR_INVALID_FILE_URL_HOST', 'File URL host must be "localhost" or empty on linux');
  if (/%2f/i.test(url.pathname))
    throw codedError(TypeError, 'ERR_INVALID_FILE_URL_PATH', 'File URL path must not include encoded / characters');
  return decodeURIComponent(url.pathname);
}

/** @param {string} path */
function pathToFileURL(path) {
  validateString(path, 'path');
  const absolute = require('./path.js').resolve(path);
  return new URL(`file://${percentEncode(absolute, 'filePath')}${path.endsWith('/') && absolute !== '/' ? '/' : ''}`);
}

/** @param {InstanceType<typeof URL>} url */
function urlToHttpOptions(url) {
  const { protocol, hostname, hash, search, pathname, href, port, username, password } = url;
  return Object.assign(
    Object.create(null),
    url,
    { protocol, hostname: hostname.replace(/^\[(.*)\]$/, '$1'), hash, search, pathname, path: pathname + search, href },
    port !== '' && { port: Number(port) },
    (username || password) && { auth: `${decodeURIComponent(username)}:${decodeURIComponent(password)}` },
  );
}

/** @type {Record<string, any>} */
const url = {
  URL,
  domainToASCII: (/** @type {string} */ domain) => URL.parse(`ws://${domain}`)?.hostname ?? '',
  domainToUnicode: () => binding('refusal').refuse('url.domainToUnicode'),
  fileURLToPath,
  pathToFileURL,
  urlToHttpOptions,
};
lazyExports(url, [
  [() => require('./internal/url/search-params.js'), 'URLSearchParams'],
  [() => require('./internal/url/legacy.js'), 'Url format parse resolve'],
]);

module.exports = url;
