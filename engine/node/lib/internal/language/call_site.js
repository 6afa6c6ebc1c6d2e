'use strict';
// What Error.prepareStackTrace is given for each frame.

/** @typedef {{ text: string, name: string, receiver: string, isNew: boolean, isAsync: boolean, file?: string, line?: number, column?: number }} Facts */

class CallSite {
  #facts;

  /** @param {Facts} facts */
  constructor(facts) {
    this.#facts = facts;
  }

  getFileName() { return this.#facts.file ?? null; }
  getScriptNameOrSourceURL() { return this.getFileName(); }
  getLineNumber() { return this.#facts.line ?? null; }
  getColumnNumber() { return this.#facts.column ?? null; }
  getFunctionName() { return this.#facts.name || null; }
  getMethodName() { return this.#facts.receiver ? this.getFunctionName() : null; }
  getTypeName() { return this.#facts.receiver || null; }
  isAsync() { return this.#facts.isAsync; }
  isConstructor() { return this.#facts.isNew; }
  isToplevel() { return !this.#facts.receiver; }
  isEval() { return false; }
  isNative() { return false; }
  toString() { return this.#facts.text; }
}

/**
 * @param {(error: object, sites: CallSite[]) => unknown} prepareStackTrace
 * @param {object} error
 * @param {Facts[]} frames
 */
function prepare(prepareStackTrace, error, frames) {
  return prepareStackTrace(error, frames.map((facts) => new CallSite(facts)));
}

module.exports = { prepare };
