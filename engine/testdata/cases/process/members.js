// Small members of process that programs use in passing.
// Node 18 and later.
console.log(process.mainModule === module, process.domain, String(process));
console.log(Object.keys(process.memoryUsage()), process.memoryUsage.rss() > 0);
process._rawDebug('%d goes to stderr', 1);
console.log(Object.keys(performance.nodeTiming.toJSON()));
