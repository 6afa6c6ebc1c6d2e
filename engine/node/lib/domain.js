'use strict';
// Deprecated, but older articles use it. The active domain follows callbacks as an AsyncLocalStorage's store does.

const { AsyncLocalStorage } = require('./async_hooks.js');
const EventEmitter = require('./events.js');
const process = require('./process.js');

/** The domains that the running code is in, innermost last. */
const storage = new AsyncLocalStorage();
const entered = () => /** @type {Domain[]} */ (storage.getStore() ?? []);
const active = () => entered().at(-1);

/** @param {object} target @param {unknown} domain */
const assign = (target, domain) => Object.defineProperty(target, 'domain', { value: domain, writable: true, configurable: true });

/** @param {any} error @param {Domain} domain @param {object} details */
function annotate(error, domain, details) {
  if (Object(error) === error) Object.assign(assign(error, domain), details);
}

class Domain extends EventEmitter {
  /** @type {object[]} */
  members = [];

  enter() {
    storage.enterWith([...entered(), this]);
  }

  exit() {
    const index = entered().lastIndexOf(this);
    if (index >= 0) storage.enterWith(entered().slice(0, index));
  }

  /** @param {any} emitter */
  add(emitter) {
    if (!(emitter instanceof EventEmitter)) binding('refusal').refuse('domain.add of anything but an EventEmitter');
    /** @type {any} */ (emitter).domain?.remove(emitter);
    this.members.push(assign(emitter, this));
  }

  /** @param {object} emitter */
  remove(emitter) {
    assign(emitter, null);
    this.members = this.members.filter((member) => member !== emitter);
  }

  /** @param {Function} callback @param {...unknown} args */
  run(callback, ...args) {
    return this.bind(callback).apply(this, args);
  }

  /** @param {Function} callback */
  bind(callback) {
    const [enter, exit] = [() => this.enter(), () => this.exit()];
    /** A throw leaves the domain entered, so that it is still active when the exception is reported. @this {unknown} @param {...unknown} args */
    return function bound(...args) {
      enter();
      const result = Reflect.apply(callback, this, args);
      exit();
      return result;
    };
  }

  /** @param {Function} callback */
  intercept(callback) {
    const bound = this.bind(callback);
    /** @param {Error} error */
    const fail = (error) => {
      annotate(error, this, { domainBound: callback, domainThrown: false });
      this.emit('error', error);
    };
    /** @this {unknown} @param {unknown} error @param {...unknown} args */
    return function intercepted(error, ...args) {
      return error instanceof Error ? fail(error) : bound.apply(this, args);
    };
  }
}

/**
 * Offers an uncaught exception or an unhandled rejection to the innermost domain that listens.
 * @param {unknown} error
 * @returns {boolean} whether one took it
 */
function offer(error) {
  const domain = entered().findLast((one) => one.listenerCount('error') > 0);
  if (!domain) return false;
  annotate(error, domain, { domainThrown: true });
  // The listener runs outside its own domain, so what it throws goes to the one around it.
  storage.enterWith(entered().slice(0, entered().indexOf(domain)));
  try {
    domain.emit('error', error);
  } catch (again) {
    if (!offer(again)) throw again;
  }
  storage.enterWith([]);
  return true;
}

const emitters = /** @type {any} */ (EventEmitter);
const [{ init }, { emit }] = [emitters, emitters.prototype];
emitters.usingDomains = true;
/** @param {unknown} options */
emitters.init = function (options) {
  assign(this, (!(this instanceof Domain) && active()) || null);
  init.call(this, options);
};
/** @param {string | symbol} name @param {...any} args */
emitters.prototype.emit = function (name, ...args) {
  const { domain } = this;
  if (!domain || this === process) return emit.call(this, name, ...args);
  if (name !== 'error' || this.listenerCount(name) > 0) return domain.bind(emit).call(this, name, ...args);
  const error = args[0] || require('./internal/errors.js').codedError(Error, 'ERR_UNHANDLED_ERROR', 'Unhandled error.');
  annotate(error, domain, { domainEmitter: this, domainThrown: false });
  domain.emit('error', error);
  return false;
};

Object.defineProperty(process, 'domain', { get: () => (storage.getStore() ? active() : null), enumerable: true, configurable: true });
process._offerToDomain = offer;

const create = () => new Domain();
module.exports = {
  Domain,
  create,
  createDomain: create,
  get active() {
    return process.domain;
  },
};
