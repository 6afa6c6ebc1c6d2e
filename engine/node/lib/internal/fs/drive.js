'use strict';
// Each fs function is written once, as a plan: a generator that yields system calls and is
// resumed with their results. Here a plan is run at once, or with one pool trip per call.

const files = binding('fs');

/** @typedef {'sync' | 'callback' | 'promise'} Form */
/**
 * A plan may also yield a list of plans, which the pool runs side by side, or a function,
 * which resumes it later through the callback that it is given.
 * @typedef {Generator<FsRequest | Iterable<any>[] | Pause, any, any>} Plan
 */
/** @typedef {(resume: (error?: unknown, value?: unknown) => void) => void} Pause */
/** @typedef {(form: Form, ...args: any[]) => Plan} Planner */
/** @typedef {(error: any, value: any, lastOp: string | undefined) => void} Finish */

const TAKES_NO_PATH = ['read', 'write', 'fstat', 'close'];

/**
 * @param {FsFailure} failure
 * @param {FsRequest} request
 * @param {boolean} isSync
 */
function errorOf({ code, syscall }, { op, path, dest }, isSync) {
  const namesPath = !TAKES_NO_PATH.includes(syscall) || (op !== syscall && !isSync);
  const names = namesPath ? { path: syscall === 'mkdtemp' ? `${path}XXXXXX` : path, dest } : {};
  const error = require('../errors.js').systemError(code, syscall, { ...names, style: 'fs' });
  // Up to Node 18, the Sync forms list an error's properties in another order.
  for (const key of isSync ? byVersion({ 10: ['code', 'path', 'dest'], 20: [] }) : []) {
    const value = error[key];
    if (value !== undefined && delete error[key]) error[key] = value;
  }
  return error;
}

/**
 * @param {string} api
 * @param {Plan} plan
 */
function runNow(api, plan, first = true) {
  let step = plan.next();
  for (; !step.done; first = false) {
    const request = /** @type {FsRequest | Plan[]} */ (step.value);
    if (Array.isArray(request)) {
      for (const part of request) runNow(api, part, false);
      step = plan.next();
    } else {
      const [failure, value] = files.now(api, request, first);
      step = failure ? plan.throw(errorOf(failure, request, true)) : plan.next(value);
    }
  }
  return step.value;
}

/**
 * What the plan throws before its first call, a bad argument, is thrown to the caller. If it
 * makes no call at all, `finish` is called before this returns, with no `lastOp`.
 * @param {string} api
 * @param {Plan} plan
 * @param {Function | undefined} named the learner's callback, for the trace
 * @param {Finish} finish
 */
function runInPool(api, plan, named, finish, first = true) {
  /** @type {Finish} */
  function resume(error, value, lastOp) {
    let step;
    try {
      step = error ? plan.throw(error) : plan.next(value);
    } catch (thrown) {
      return finish(thrown, undefined, lastOp);
    }
    follow(step, lastOp);
  }

  /**
   * @param {ReturnType<Plan['next']>} step
   * @param {string} [lastOp]
   */
  function follow(step, lastOp) {
    if (step.done) return finish(null, step.value, lastOp);
    const request = step.value;
    if (Array.isArray(request)) return runAll(/** @type {Plan[]} */ (request), lastOp);
    if (typeof request === 'function') return request((error, value) => resume(error, value, lastOp));
    files.queue(api, request, first && !lastOp, request.inner ? undefined : named, (failure, value) =>
      resume(failure && errorOf(failure, request, false), value, request.op),
    );
  }

  /**
   * @param {Plan[]} parts
   * @param {string} [lastOp]
   */
  function runAll(parts, lastOp) {
    let left = parts.length;
    if (left === 0) resume(null, undefined, lastOp);
    /** @type {Finish} */
    const finishPart = (error, _, op) => {
      left = error && left > 0 ? 0 : left - 1;
      if (left === 0) resume(error, undefined, op);
    };
    for (const part of parts) runInPool(api, part, undefined, finishPart, false);
  }

  follow(plan.next());
}

/**
 * @template {Function} F
 * @param {string} name
 * @param {F} fn
 */
const withName = (name, fn) => Object.defineProperty(fn, 'name', { value: name });

module.exports = { runInPool, runNow, withName };
