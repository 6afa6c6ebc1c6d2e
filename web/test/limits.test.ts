import { afterAll, beforeAll, expect, test } from 'vitest';
import { hostDist, launchBrowser, nativeTrace } from './harness';
import { limitPrograms } from './limit-programs';
import { blankPage, openModule } from './module-page';

let browser, host, page;
beforeAll(async () => {
  [browser, host] = await Promise.all([launchBrowser(), hostDist({ pages: blankPage })]);
  page = await openModule(browser, host.url);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

const PATIENT = { timeLimit: 280_000 };
// The whole budget ends in the same way, later.
const optionsFor = { steps: { ...PATIENT, maxSteps: 100_000 }, 'real-time': {} };

const run = (source, options) =>
  page.evaluate(
    async (args) => {
      const { stdout, stderr, exitCode, trace } = await loopscope.run(...args);
      return { stdout: stdout.slice(0, 100), stderr, exitCode, end: trace.end };
    },
    [source, options],
  );

test.each(limitPrograms)(
  '$name ends with $ending, and the next run works',
  async ({ source, ending }) => {
    const { stdout, stderr, exitCode, end } = await run(source, optionsFor[ending] ?? PATIENT);
    const stops = ending !== 'done' && ending !== 'RangeError';
    expect({ exitCode, limit: end.limit, stderr }).toEqual(
      stops ? { exitCode: 124, limit: ending, stderr: `loopscope: ${end.message}\n` } : { exitCode: 0, stderr: '' },
    );
    if (ending === 'steps') expect(end).toEqual((await nativeTrace('main.js', source, ['--max-steps', '100000'])).end);
    expect(stdout).toMatch(ending === 'RangeError' ? /^before\nRangeError\n$/ : /^before\n/);
    expect((await run('setImmediate(() => console.log("next"))', PATIENT)).stdout).toBe('next\n');
  },
  300_000,
);

test('a thousand runs leave the page and its worker no larger', async () => {
  const own = await openModule(browser, host.url);
  const programs = [
    'setTimeout(() => Promise.resolve(1).then(console.log), 5)',
    'globalThis.kept = new Error("kept"); setInterval(() => {}, 1); setImmediate(() => { throw kept; })',
    'for (;;);',
    'require("net").createServer().listen(80)',
    'new (require("worker_threads").Worker)("for (;;);", { eval: true })',
  ];
  const runMany = (count) =>
    own.evaluate(
      async ([sources, total, options]) => {
        for (let i = 0; i < total; i++) await loopscope.run(sources[i % sources.length], options);
      },
      [programs, count, { ...PATIENT, maxSteps: 15_000 }],
    );
  const devtools = await own.context().newCDPSession(own);
  async function pageHeap() {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }
  await runMany(50);
  const [worker] = own.workers();
  // The engine's memory is private, but the worker reads its size after each run.
  await worker.evaluate(() => {
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, 'buffer');
    Object.defineProperty(WebAssembly.Memory.prototype, 'buffer', {
      get() {
        globalThis.engineBytes = get.call(this).byteLength;
        return get.call(this);
      },
    });
  });
  await runMany(200);
  const before = { page: await pageHeap(), engine: await worker.evaluate('engineBytes') };
  await runMany(1000);
  expect(own.workers()).toEqual([worker]);
  expect(await pageHeap()).toBeLessThan(before.page + 500_000);
  // The collector's own slack is some megabytes. One program that leaked its realm would add over fifty.
  expect(await worker.evaluate('engineBytes')).toBeLessThan(before.engine + 24_000_000);
  await own.close();
}, 900_000);
