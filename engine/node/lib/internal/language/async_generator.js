'use strict';
// Async generators, which goja lacks. The compiler makes each a plain generator whose yields
// carry a signal. Giving it the prototypes below puts the request queue in front of it.

const { awaitable, checkResult, noThrowMethod, iterate } = require('./async_iteration.js');

const { takeSignal, signals, makeFunction } = binding('language');
const NativePromise = Promise;
const awaitsUndelegatedReturn = byVersion({ 10: false, 18: true });
const delegationAwaitsValues = byVersion({ 10: true, 20: false });
/** @type {Resumption} V8 departs from the specification here. */
const rejectedReturnInDelegation = byVersion({ 10: 'throw', 22: 'next' });
const { toString } = Function.prototype;
const GeneratorFunctionPrototype = Object.getPrototypeOf(function* () {});

/** @typedef {'next' | 'throw' | 'return'} Resumption */
/** @typedef {{ kind: Resumption, value: unknown, resolve: (result: unknown) => void, reject: (error: unknown) => void }} Demand */
/**
 * @typedef {object} State
 * @property {object} generator
 * @property {Demand[]} queue the first is being served
 * @property {'start' | 'yield' | 'done'} at
 * @property {ReturnType<typeof iterate>} [delegate] the operand of the yield* that it is in
 */

/** @type {Record<Resumption, (this: object, value: unknown) => IteratorResult<unknown>>} */
const resumeWith = Object.create(null);
for (const kind of /** @type {const} */ (['next', 'throw', 'return'])) resumeWith[kind] = GeneratorFunctionPrototype.prototype[kind];

/** @type {WeakMap<object, State>} */
const states = new WeakMap();

/**
 * Serves requests until none is left. It is one async function with every await in
 * line, since a call of another would add hops.
 * @param {State} state
 */
async function serve(state) {
  for (const { queue } = state; queue.length > 0; ) {
    const demand = queue[0];
    let { kind, value } = demand;
    if (state.at === 'start' && kind !== 'next') state.at = 'done';
    if (kind === 'return') {
      try {
        value = await awaitable(value);
      } catch (error) {
        [kind, value] = [state.delegate ? rejectedReturnInDelegation : 'throw', error];
      }
    }
    if (state.at === 'done' && kind === 'next') value = undefined;
    if (state.at === 'start') state.at = 'yield';

    while (state.at !== 'done') {
      try {
        if (state.delegate) {
          const { iterator, advance } = state.delegate;
          /** @type {any} */
          const method = kind === 'next' ? advance : iterator[kind];
          if (method == null && kind === 'throw') {
            state.delegate.open = true;
            if (state.delegate.close()) checkResult(await awaitable(state.delegate.closing));
            throw noThrowMethod();
          }
          if (method == null && kind === 'return') {
            if (awaitsUndelegatedReturn) value = await awaitable(value);
          } else {
            const step = checkResult(await awaitable(method.call(iterator, value)));
            const { done } = step;
            value = step.value;
            if (!done && delegationAwaitsValues) {
              try {
                value = await awaitable(value);
              } catch (error) {
                [kind, value] = ['throw', error];
                continue;
              }
            }
            if (!done) break;
            if (kind === 'throw') kind = 'next';
          }
          state.delegate = undefined;
        }
        const signal = resume(state, kind, value);
        [kind, value] = [signal.kind, signal.value];
        if (signal.type === signals.yields) break;
        if (signal.type === signals.awaits) value = await awaitable(value);
        else [state.delegate, value] = [iterate(value, '(intermediate value)'), undefined];
      } catch (error) {
        [kind, value, state.delegate] = ['throw', error, undefined];
      }
    }

    if (state.at === 'done' && kind === 'throw') demand.reject(value);
    else demand.resolve({ value, done: state.at === 'done' });
    queue.shift();
  }
}

/**
 * Runs the learner's code to its next await, yield or end.
 * @param {State} state
 * @param {Resumption} kind
 * @param {unknown} sent
 * @returns {{ type: number, kind: Resumption, value: unknown }}
 */
function resume(state, kind, sent) {
  try {
    const { done, value } = resumeWith[kind].call(state.generator, sent);
    if (done) state.at = 'done';
    return { type: takeSignal(), kind: 'next', value };
  } catch (error) {
    state.at = 'done';
    return { type: signals.yields, kind: 'throw', value: error };
  }
}

/**
 * @param {any} generator
 * @param {Resumption} kind
 * @param {unknown} value
 */
function request(generator, kind, value) {
  let state = states.get(generator);
  if (!state && !Object.prototype.isPrototypeOf.call(AsyncGeneratorPrototype, generator)) {
    return NativePromise.reject(new TypeError(`${kind} method called on incompatible receiver ${String(generator)}`));
  }
  if (!state) states.set(generator, (state = { generator, queue: [], at: 'start' }));
  const { queue } = state;
  const promise = new NativePromise((resolve, reject) => queue.push({ kind, value, resolve, reject }));
  if (queue.length === 1) serve(state);
  return promise;
}

/**
 * Gives an object properties that are not enumerable.
 * @template {object} Target
 * @param {Target} target
 * @param {Record<PropertyKey, unknown>} properties
 */
function withBuiltins(target, properties) {
  for (const key of Reflect.ownKeys(properties)) {
    Object.defineProperty(target, key, { value: properties[key], writable: typeof properties[key] === 'function', configurable: true });
  }
  return target;
}

const AsyncIteratorPrototype = withBuiltins({}, {
  [Symbol.asyncIterator]() {
    return this;
  },
});
const AsyncGeneratorFunctionPrototype = Object.create(Function.prototype);
const AsyncGeneratorPrototype = withBuiltins(Object.create(AsyncIteratorPrototype), {
  constructor: AsyncGeneratorFunctionPrototype,
  /** @param {unknown} value */
  next(value) {
    return request(this, 'next', value);
  },
  /** @param {unknown} value */
  return(value) {
    return request(this, 'return', value);
  },
  /** @param {unknown} error */
  throw(error) {
    return request(this, 'throw', error);
  },
  [Symbol.toStringTag]: 'AsyncGenerator',
});

/** @param {unknown[]} parts */
function AsyncGeneratorFunction(...parts) {
  return makeFunction('async function*', ...parts);
}
AsyncGeneratorFunction.prototype = withBuiltins(AsyncGeneratorFunctionPrototype, {
  prototype: AsyncGeneratorPrototype,
  constructor: AsyncGeneratorFunction,
  [Symbol.toStringTag]: 'AsyncGeneratorFunction',
});

/**
 * @param {any} candidate
 * @param {string} [name] what the function would be called had it not been passed here
 */
function adopt(candidate, name) {
  const isGenerator = typeof candidate === 'function' && Object.getPrototypeOf(candidate) === GeneratorFunctionPrototype;
  if (isGenerator && toString.call(candidate).startsWith('async')) {
    Object.setPrototypeOf(candidate, AsyncGeneratorFunctionPrototype);
    Object.setPrototypeOf(candidate.prototype, AsyncGeneratorPrototype);
    if (name) Object.defineProperty(candidate, 'name', { value: name });
  }
  return candidate;
}

/** @param {object} owner */
function adoptMembers(owner) {
  for (const key of Reflect.ownKeys(owner)) adopt(Object.getOwnPropertyDescriptor(owner, key)?.value);
  return owner;
}

module.exports = { adopt, adoptMembers, AsyncIteratorPrototype };
