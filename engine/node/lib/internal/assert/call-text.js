'use strict';

const TOKEN = /(["'`])(?:\\.|(?!\1).)*\1|[();]/g;

/** The program's own words for the running call, such as `assert.ok(a > b)`, as far as its first line goes. */
function callText() {
  const [line, column] = binding('caller').sourceLine();
  // The column may be anywhere in the callee, or at the bracket after it.
  const start = line.slice(0, column).search(/[\w$.]*$/);
  const text = line.slice(start);
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '(') depth++;
    if (token === ')' && --depth === 0) return text.slice(0, index + 1);
    if (token === ';' && depth === 0) return text.slice(0, index);
  }
  return text;
}

module.exports = { callText };
