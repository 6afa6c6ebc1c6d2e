'use strict';
// Evaluates a linked module graph, depth first. A module that has a top-level await holds
// back only its importers, which then run in the order in which they would have.

const { SourceRecord, ValueRecord } = require('./record.js');

const { takeSignal } = binding('language');
const { noteTopLevelAwait } = binding('modules');

/** @typedef {InstanceType<typeof import('./record.js').ModuleRecord>} ModuleRecord */

let evaluations = 0;

/** @param {Generator<unknown>} body */
async function runAwaiting(body) {
  for (let step = body.next(); !step.done; ) {
    takeSignal();
    noteTopLevelAwait();
    let value;
    try {
      value = await step.value;
    } catch (error) {
      step = body.throw(error);
      continue;
    }
    step = body.next(value);
  }
}

/** @param {ModuleRecord} record */
function start(record) {
  if (record instanceof ValueRecord && record.kind === 'commonjs') record.value = record.load();
  if (!(record instanceof SourceRecord)) return;
  if (record.requested.some((other) => other instanceof ValueRecord && other.kind === 'commonjs')) record.link();
  if (!record.syntax.awaits) record.body.next();
  else runAwaiting(record.body).then(() => finish(record), (error) => fail(record, error));
}

/** @param {ModuleRecord} record */
function settle(record) {
  record.status = 'evaluated';
  for (const { resolve, reject } of record.watchers.splice(0)) {
    if (record.failure) reject(record.failure.error);
    else resolve();
  }
}

/**
 * @param {ModuleRecord} record
 * @param {unknown} error
 */
function fail(record, error) {
  if (record.failure) return;
  record.failure = { error };
  settle(record);
  for (const importer of record.importers) fail(importer, error);
}

/**
 * The modules that need wait no longer, once this one has finished.
 * @param {ModuleRecord} record
 * @returns {ModuleRecord[]}
 */
function release(record) {
  const ready = record.importers.filter((importer) => --importer.pending === 0);
  return ready.flatMap((importer) => (importer.syntax?.awaits ? importer : [importer, ...release(importer)]));
}

/** @param {ModuleRecord} record */
function finish(record) {
  settle(record);
  for (const ready of release(record).sort((a, b) => a.order - b.order)) {
    try {
      if (!ready.failure) start(ready);
      if (!ready.syntax?.awaits) settle(ready);
    } catch (error) {
      fail(ready, error);
    }
  }
}

/**
 * Runs all of the graph that need not wait, and throws what that throws.
 * @param {ModuleRecord} record
 */
function evaluate(record) {
  if (record.failure) throw record.failure.error;
  if (record.status !== 'linked') return;
  record.status = 'evaluating';
  try {
    for (const other of record.requested) {
      evaluate(other);
      if (other.status !== 'waiting') continue;
      record.pending++;
      other.importers.push(record);
    }
    record.order = ++evaluations;
    const waits = record.pending > 0 || record.syntax?.awaits;
    if (record.pending === 0) start(record);
    if (waits) record.status = 'waiting';
    else settle(record);
  } catch (error) {
    fail(record, error);
    throw error;
  }
}

/**
 * @param {ModuleRecord} record
 * @returns {Promise<void>}
 */
function evaluateFully(record) {
  return new Promise((resolve, reject) => {
    evaluate(record);
    if (record.status === 'evaluated') resolve();
    else record.watchers.push({ resolve, reject });
  });
}

module.exports = { evaluate, evaluateFully };
