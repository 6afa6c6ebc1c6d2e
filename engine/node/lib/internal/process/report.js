'use strict';
// What Node prints for an uncaught exception.

const [version] = binding('process').versions;
const inspectsErrors = byVersion({ 10: false, 18: true });

/** @param {unknown} value */
function show(value) {
  if (typeof value !== 'object' || value === null) return String(value);
  if (inspectsErrors) return require('../inspect.js').inspect(value, { depth: 5, customInspect: false });
  return String('stack' in value ? value.stack : value);
}

/**
 * @param {unknown} value
 * @param {string} excerpt the file, line and carets, or nothing
 */
function describeUncaught(value, excerpt) {
  const shown = show(value);
  const isObject = typeof value === 'object' && value !== null;
  let report = isObject && 'stack' in value ? `${excerpt}${excerpt && '\n'}${shown}\n` : `\n${excerpt}${shown}\n`;
  if (inspectsErrors) {
    if (!isObject) report += '(Use `node --trace-uncaught ...` to show where the exception was thrown)\n';
    report += `\nNode.js v${version}\n`;
  }
  const headline = value instanceof Error ? `${value.name}: ${value.message}` : shown;
  return { report, headline: headline.slice(0, 500) };
}

module.exports = { describeUncaught };
