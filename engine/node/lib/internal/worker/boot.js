'use strict';
// The first and last things that a Worker's thread does.

const { pack, unpack, wrapPort } = require('./ports.js');

const ports = binding('ports');
const [own, visible, last, file, source, data] = /** @type {WorkerSettings} */ (binding('workers').settings());

// Output travels one batch at a time: the next waits until the parent has written this one.
/** @type {[toStderr: boolean, text: string][]} */
const unsent = [];
let awaitingParent = false;

function sendOutput() {
  awaitingParent = unsent.length > 0;
  ports.ref(own, awaitingParent);
  if (awaitingParent) ports.post(own, ['output', ...unsent.splice(0)]);
}

/** @param {boolean} toStderr @param {string} text */
function print(toStderr, text) {
  unsent.push([toStderr, text]);
  if (!awaitingParent) sendOutput();
}

function flushOutput() {
  if (unsent.length > 0) ports.post(last, ['output', ...unsent.splice(0)]);
}

/** @param {unknown} value */
function isCloneable(value) {
  try {
    return Boolean(pack(value, undefined));
  } catch {
    return false;
  }
}

/** @param {any} thrown */
function sendError(thrown) {
  flushOutput();
  const isError = thrown instanceof Error;
  const properties = isError ? Object.fromEntries(Object.entries(thrown).filter(([, value]) => isCloneable(value))) : undefined;
  // Cloning picks a class by the error's name, but a Worker's error keeps the built-in class that it extends.
  const kind = isError ? [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError].find((base) => thrown instanceof base)?.name : undefined;
  if (properties && thrown.name !== (kind ?? 'Error')) properties.name = String(thrown.name);
  const sent = isCloneable(thrown) ? { thrown, properties, kind } : { thrown: require('../inspect.js').inspect(thrown) };
  ports.post(last, ['error', pack(sent, undefined)]);
}

ports.attach(own, '', sendOutput, () => {});
ports.listen(own, true);
const parentPort = wrapPort(visible, 'parentPort');
const { workerData, environmentData } = unpack(data);

function boot() {
  ports.post(own, ['online']);
  binding('clock').spend('worker.load');
  const loader = require('../modules/main.js');
  if (file === undefined) loader.runEval(source, '[worker eval]');
  else loader.runFile(file);
}

module.exports = { boot, environmentData, flushOutput, parentPort, print, sendError, workerData };
