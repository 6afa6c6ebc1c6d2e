'use strict';

const { MessageChannel, MessagePort, receiveMessageOnPort } = require('./internal/worker/ports.js');
const { SHARE_ENV, Worker, environmentData } = require('./internal/worker/worker.js');

const { threadId } = binding('process');
const inherited = threadId === 0 ? undefined : require('./internal/worker/boot.js');
for (const [key, value] of inherited?.environmentData ?? []) environmentData.set(key, value);

/** @param {string} name */
const refused = (name) =>
  function () {
    return binding('refusal').refuse(`worker_threads.${name}`);
  };

module.exports = {
  isMainThread: threadId === 0,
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
  BroadcastChannel: refused('BroadcastChannel'),
  markAsUncloneable: refused('markAsUncloneable'),
  markAsUntransferable: refused('markAsUntransferable'),
  moveMessagePortToContext: refused('moveMessagePortToContext'),
  postMessageToThread: refused('postMessageToThread'),
};
