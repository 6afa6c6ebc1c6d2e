'use strict';
// The console's methods beyond plain logging.

/** @typedef {import('../../console.js').Sink} Sink */

/** @param {number} ms */
function formatDuration(ms) {
  if (ms < 1000 || byVersion({ 10: true, 18: false }))
    return `${byVersion({ 10: ms.toFixed(3), 18: String(Number(ms.toFixed(3))) })}ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(3)}s`;
  const minutes = Math.floor(ms / 60_000);
  const seconds = ((ms % 60_000) / 1000).toFixed(3).padStart(6, '0');
  if (minutes < 60) return `${minutes}:${seconds} (m:ss.mmm)`;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:${seconds} (h:mm:ss.mmm)`;
}

/**
 * Most methods print through the console's own `log`, `warn` or `error`, so a program that replaces those sees them.
 * @param {any} console
 * @param {Sink} sink
 * @param {(sink: Sink, descriptor: 1 | 2, args: unknown[]) => void} print
 * @returns {Record<string, (...args: any[]) => void>}
 */
function methodsOf(console, sink, print) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {Map<string, number>} */
  const startTimes = new Map();
  const clock = binding('clock');

  /**
   * @param {string} method
   * @param {string} label
   * @param {unknown[]} data
   */
  function logElapsed(method, label, data) {
    const start = startTimes.get(label);
    if (start === undefined) process.emitWarning(`No such label '${label}' for console.${method}()`);
    else console.log('%s: %s', label, formatDuration(clock.now() - start), ...data);
  }

  /** @param {unknown[]} heading */
  function group(...heading) {
    if (heading.length > 0) console.log(...heading);
    sink.indent += ' '.repeat(sink.indentStep);
  }

  return {
    group,
    groupCollapsed: group,
    groupEnd() {
      sink.indent = sink.indent.slice(sink.indentStep);
    },

    count(label = 'default') {
      const count = (counts.get(`${label}`) ?? 0) + 1;
      counts.set(`${label}`, count);
      console.log(`${label}: ${count}`);
    },
    countReset(label = 'default') {
      if (!counts.delete(`${label}`)) process.emitWarning(`Count for '${label}' does not exist`);
    },

    time(label = 'default') {
      if (startTimes.has(`${label}`)) process.emitWarning(`Label '${label}' already exists for console.time()`);
      else startTimes.set(`${label}`, clock.now());
    },
    timeLog: (label = 'default', ...data) => logElapsed('timeLog', `${label}`, data),
    timeEnd(label = 'default') {
      logElapsed('timeEnd', `${label}`, []);
      startTimes.delete(`${label}`);
    },

    assert(holds, ...data) {
      if (holds) return;
      if (typeof data[0] === 'string') console.warn(`Assertion failed: ${data[0]}`, ...data.slice(1));
      else console.warn('Assertion failed', ...data);
    },

    trace(...data) {
      const message = require('../inspect.js').formatWithOptions(sink.inspectOptions(2), ...data);
      console.error(String(new Error().stack).replace('Error', () => (message ? `Trace: ${message}` : 'Trace')));
    },

    dir(value, options) {
      print(sink, 1, [
        require('../inspect.js').inspect(value, { customInspect: false, ...sink.inspectOptions(1), ...options }),
      ]);
    },

    table(data, columns) {
      if (columns !== undefined) require('../validate.js').validateArray(columns, 'properties');
      console.log(
        typeof data === 'object' && data !== null
          ? require('./table.js').drawTable(data, columns, sink.inspectOptions(1))
          : data,
      );
    },

    // Only a terminal can be cleared, and a program's output is a pipe.
    clear() {},
  };
}

module.exports = { methodsOf };
