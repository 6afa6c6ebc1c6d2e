'use strict';

const { asWebClass } = require('./web-class.js');

/** Each name's legacy code is its place in this list. The gaps are codes that were withdrawn. */
const NAMES = (
  ' IndexSize  HierarchyRequest WrongDocument InvalidCharacter  NoModificationAllowed NotFound NotSupported InUseAttribute InvalidState ' +
  'Syntax InvalidModification Namespace InvalidAccess  TypeMismatch Security Network Abort URLMismatch QuotaExceeded Timeout InvalidNodeType DataClone'
).split(' ');

/** @type {WeakMap<object, { name: string, message: string }>} */
const details = new WeakMap();

/** @param {object} exception */
function detailsOf(exception) {
  const found = details.get(exception);
  if (!found) throw require('./errors.js').invalidThis('DOMException');
  return found;
}

class DOMException {
  /** @param {string | { name?: string, cause?: unknown }} [options] the name, alone or with a cause */
  constructor(message = '', options = 'Error') {
    const hasOptions = typeof options === 'object' && options !== null;
    const name = `${hasOptions ? (options.name ?? 'Error') : options}`;
    // It starts as a plain error, whose stack can be read before there is a name.
    const self = new Error(undefined, hasOptions ? options : undefined);
    const frames = String(self.stack).replace(/^.*/, '');
    Object.setPrototypeOf(self, new.target.prototype);
    details.set(self, { name, message: `${message}` });
    self.stack = `${name}${message === '' ? '' : `: ${message}`}${frames}`;
    return /** @type {any} */ (self);
  }

  get name() {
    return detailsOf(this).name;
  }

  get message() {
    return detailsOf(this).message;
  }

  get code() {
    const { name } = detailsOf(this);
    return name.endsWith('Error') ? Math.max(NAMES.indexOf(name.slice(0, -'Error'.length)), 0) : 0;
  }
}

Object.setPrototypeOf(DOMException.prototype, Error.prototype);
asWebClass(DOMException);
NAMES.forEach((name, value) => {
  if (name === '') return;
  const constant = `${name
    .replace('InUse', 'Inuse')
    .replace(/\B[A-Z](?=[a-z])/g, '_$&')
    .toUpperCase()}_ERR`;
  for (const owner of [DOMException, DOMException.prototype])
    Object.defineProperty(owner, constant, { value, enumerable: true });
});

module.exports = { DOMException };
