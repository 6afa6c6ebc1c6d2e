// A stack lists the program's own frames in V8's format, at V8's columns.
const show = (error) => console.log(error.stack.split('\n').filter((line) => !/node:|internal\//.test(line)).join('\n').split(__dirname).join(''));
function inner() { return new Error('plain'); }
const tools = { outer() { return inner(); } };
show(tools.outer());
class Job {
  constructor() { this.made = new TypeError('in a constructor'); }
  run() { return [1].map(function each() { return Error('в map', 'é') })[0]; }
  static make() { return new RangeError('static'); }
}
show(new Job().made);
show(new Job().run());
show(Job.make());
class AppError extends Error { constructor(text) { super(text); this.name = 'AppError'; } }
show(new AppError('subclass'));
try { tools.missing.go(); } catch (error) { show(error); }
try { /* 😀 */ tools.go(); } catch (error) { show(error); }
try { JSON.parse('{'); } catch (error) { show(error); }
function helper() { const holder = { name: 'Held', message: 'captured' }; Error.captureStackTrace(holder, helper); return holder; }
show((function caller() { return helper(); })());
const changed = new Error('before'); changed.message = 'after'; show(changed);
console.log(Object.getOwnPropertyNames(new Error('x')), Error.stackTraceLimit);
Error.stackTraceLimit = 1; show(tools.outer());
Error.stackTraceLimit = 10;
Error.prepareStackTrace = (error, sites) => sites.slice(0, 2).map((site) => `${site.getFunctionName()}:${site.getLineNumber()}`).join();
console.log(tools.outer().stack);
Error.prepareStackTrace = undefined;
async function deep() { await null; throw new Error('async'); }
async function middle() { await deep(); }
(async function top() { try { await middle(); } catch (error) { show(error); } })();
