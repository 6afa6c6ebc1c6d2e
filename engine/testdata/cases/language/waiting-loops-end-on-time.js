// A loop that waits for the clock holds the thread for its time, and no longer.
const now = () => Date.now();
const waits = {
  date(ms) { const start = Date.now(); while (Date.now() - start < ms) {} },
  object(ms) { const start = new Date(); let current; do { current = new Date(); } while (current - start < ms); },
  exit(ms) { const end = Date.now() + ms; for (;;) { if (Date.now() >= end) break; } },
  work(ms) { const end = new Date().getTime() + ms; let x = 0; while (new Date().getTime() < end) x += Math.sqrt(x + 1); },
  helper(ms) { const end = now() + ms; let turns = 0; while (now() < end) turns++; },
  precise(ms) { const end = process.hrtime.bigint() + BigInt(ms) * 1000000n; while (process.hrtime.bigint() < end); },
};
for (const name of Object.keys(waits)) {
  const start = Date.now();
  waits[name](500);
  console.log(name, Math.round((Date.now() - start) / 100) * 100);
}
const start = Date.now();
let last;
for (let i = 0; i < 1000; i++) last = Date.now();
console.log('a counted loop that reads the clock is no wait', last - start < 100);
