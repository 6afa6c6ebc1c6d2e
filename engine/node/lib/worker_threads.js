'use strict';

const { lazyExports } = require('./internal/lazy.js');
const { refuseAll } = require('./internal/refuse-all.js');
const { MessageChannel, MessagePort, receiveMessageOnPort } = require('./internal/worker/ports.js');
const { SHARE_ENV, Worker, environmentData } = require('./internal/worker/worker.js');

const { threadId } = binding('process');
const inherited = threadId === 0 ? undefined : require('./internal/worker/boot.js');
for (const [key, value] of inherited?.environmentData ?? []) environmentData.set(key, value);

module.exports = {
  isMainThread: threadId === 0,
  isInternalThread: false,
  threadId,
  parentPort: inherited?.parentPort ?? null,
  workerData: inherited ? inherited.workerData : null,
  resourceLimits: {},
  SHARE_ENV,
  MessageChannel,
  MessagePort,
  Worker,
  receiveMessageOnPort,
  getEnvironmentData: (/** @type {unknown} */ key) => environmentData.get(key),
  /** @param {unknown} key @param {unknown} value */
  setEnvironmentData(key, value) {
    if (value === undefined) environmentData.delete(key);
    else environmentData.set(key, value);
  },
};
refuseAll(module.exports, 'worker_threads', 'isMarkedAsUntransferable markAsUncloneable markAsUntransferable moveMessagePortToContext postMessageToThread');
for (const name of ['locks', 'threadName']) {
  Object.defineProperty(module.exports, name, { get: () => binding('refusal').refuse(`worker_threads.${name}`) });
}
lazyExports(module.exports, [[() => require('./internal/worker/broadcast.js'), 'BroadcastChannel']]);
