import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { dist } from '../build/context';
import { hostDist, launchBrowser } from './harness';
import { blankPage, importModule, openModule } from './module-page';

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function ownHost(options = {}) {
  const host = await hostDist({ pages: blankPage, ...options });
  onTestFinished(host.close);
  return host;
}

async function ownPage(pageHost, moduleHost = pageHost) {
  const page = await openModule(browser, pageHost.url, moduleHost.url);
  onTestFinished(() => page.close());
  return page;
}

const run = (page, source, options) =>
  page.evaluate(
    (args) => loopscope.run(...args).catch(({ name, kind, badOption }) => ({ name, kind, badOption })),
    [source, options],
  );
const downloads = (host, name) => host.requests.filter((path) => path.includes(`/assets/${name}-`)).length;

const HELLO = 'setImmediate(() => console.log("b")); console.log("a")';
const HANG = 'console.log("before"); /^(a+)+\\1b$/.test("a".repeat(60))';

describe('downloading', () => {
  test('reports progress, leaves the transpiler until it is needed, and keeps both for the next visit', async () => {
    const host = await ownHost();
    const page = await ownPage(host);
    const progress = await page.evaluate(async () => {
      const seen = [];
      await loopscope.run('', { onProgress: (each) => seen.push(each) });
      return seen;
    });
    expect(progress[0].loaded).toBe(0);
    expect(progress.at(-1).loaded).toBe(progress[0].total);
    expect(downloads(host, 'typescript')).toBe(0);

    const typescript = ['enum E { A = 7 }\nconst n: number = E.A;\nconsole.log(n)', { filename: 'main.ts' }];
    expect((await run(page, ...typescript)).stdout).toBe('7\n');
    await page.reload();
    await importModule(page, host.url);
    expect((await run(page, ...typescript)).stdout).toBe('7\n');
    expect([downloads(host, 'engine'), downloads(host, 'typescript')]).toEqual([1, 1]);
  });

  test.each([
    ['an error status', (response) => response.writeHead(503).end()],
    ['a page in place of the engine', (response) => response.end('<!doctype html>')],
    ['half of the file', (response, file) => response.end(readFileSync(file).subarray(0, 1 << 20))],
  ])('fails on %s, and works when tried again', async (_name, answer) => {
    let broken = true;
    const intercept = ({ url }, response) =>
      broken && url.endsWith('.bin') && Boolean(answer(response, join(dist, url.slice(url.indexOf('assets/')))));
    const page = await ownPage(await ownHost({ intercept }));
    expect(await run(page, HELLO)).toMatchObject({ name: 'LoopscopeError', kind: 'download' });
    broken = false;
    expect((await run(page, HELLO)).stdout).toBe('a\nb\n');
  });

  test('says so when a policy forbids WebAssembly', async () => {
    const page = await ownPage(await ownHost({ headers: { 'Content-Security-Policy': "default-src 'self'" } }));
    expect(await run(page, HELLO)).toMatchObject({ kind: 'blocked' });
  });

  test('works from another origin', async () => {
    const page = await ownPage(await ownHost(), await ownHost({ headers: { 'Access-Control-Allow-Origin': '*' } }));
    expect((await run(page, HELLO)).stdout).toBe('a\nb\n');
    expect(page.frames()).toHaveLength(1);
  });

  test('works from an origin that will not share the engine by CORS', async () => {
    // Importing a module needs CORS whatever we do; a classic script such as the embed does not.
    const intercept = ({ url }, response) => {
      if (url.endsWith('/loopscope.js')) response.setHeader('Access-Control-Allow-Origin', '*');
      return false;
    };
    const page = await ownPage(await ownHost(), await ownHost({ intercept }));
    expect((await run(page, HANG, { timeLimit: 3000 })).stdout).toBe('before\n');
    expect((await run(page, HELLO)).stdout).toBe('a\nb\n');
    expect(page.frames()).toHaveLength(2);
  });
});

describe('running', () => {
  let host, page;
  beforeAll(async () => {
    host = await hostDist({ pages: blankPage });
    page = await openModule(browser, host.url);
  });
  afterAll(() => Promise.all([page.close(), host.close()]));

  test('the backstop ends what steps cannot, keeps what arrived, and lets waiting runs go on', async () => {
    const [hung, next] = await Promise.all([run(page, HANG, { timeLimit: 3000 }), run(page, HELLO)]);
    expect(hung).toMatchObject({ stdout: 'before\n', exitCode: 124 });
    expect(hung.trace.end).toMatchObject({ reason: 'limit', limit: 'real-time' });
    expect(hung.trace.options.node).toBe(24);
    expect(hung.trace.events).toContainEqual(expect.objectContaining({ kind: 'output', text: 'before\n' }));
    expect(next.stdout).toBe('a\nb\n');
  });

  test('output arrives while the program runs, and a signal stops it', async () => {
    const result = await page.evaluate((source) => {
      const stop = new AbortController();
      return loopscope.run(source, { signal: stop.signal, onOutput: () => stop.abort() });
    }, HANG);
    expect(result).toMatchObject({ stdout: 'before\n', exitCode: 124, trace: { end: { limit: 'stopped' } } });
  });

  test('stopping a run that is waiting leaves the others alone', async () => {
    const results = await page.evaluate((source) => {
      const stop = new AbortController();
      const runs = [loopscope.run(source), loopscope.run(source, { signal: stop.signal }), loopscope.run(source)];
      stop.abort();
      return Promise.all(runs);
    }, HELLO);
    expect(results.map(({ exitCode }) => exitCode)).toEqual([0, 124, 0]);
  });

  test('each run starts clean, and cannot see the worker', async () => {
    await run(page, 'globalThis.left = 1; require("fs").writeFileSync("left", "")');
    const source = 'console.log(typeof left, require("fs").existsSync("left"), typeof importScripts, typeof caches)';
    expect((await run(page, source)).stdout).toBe('undefined false undefined undefined\n');
  });

  test('a wrong option is named', async () => {
    expect(await run(page, '', { node: 7 })).toMatchObject({
      kind: 'option',
      badOption: { option: 'node', value: '7' },
    });
    expect(await run(page, '', { node: 'new' })).toMatchObject({ kind: 'option' });
    expect((await run(page, '\n// @loopscope colour=red')).badOption).toMatchObject({ unknown: true, line: 2 });
  });

  test('a TypeScript error is placed in the source', async () => {
    const { trace } = await run(page, '\nconst a: = 1', { filename: 'main.ts' });
    expect(trace.end).toMatchObject({ reason: 'syntax-error', at: { line: 2, column: 10 } });
  });

  test.each([
    ['a spin that catches everything', 'for (;;) try { for (;;) Math.random() } catch {} finally { continue }'],
    ['a spin in eval', 'eval("for (;;) Math.random()")'],
    ['a spin in new Function', 'new Function("for (;;) Math.random()")()'],
    ['a chain of ticks', '(function f() { process.nextTick(f) })()'],
    ['a chain of promises', '(function f() { Promise.resolve().then(f) })()'],
    ['a chain of immediates', '(function f() { setImmediate(f) })()'],
    ['a flood of output', 'for (;;) console.log("x".repeat(1000))'],
    ['a memory hog', 'const kept = []; for (;;) kept.push("x".repeat(1e6) + kept.length)'],
    ['one huge allocation', 'new Array(2e8).fill(0); for (;;) Math.random()'],
    ['a hash with a billion rounds', 'require("crypto").pbkdf2Sync("a", "b", 1e9, 32, "sha256")'],
  ])('%s is stopped, and the next run works', async (_name, runaway) => {
    const result = await page.evaluate(
      (source) => loopscope.run(source).then(({ stdout, stderr, exitCode }) => [stdout.slice(0, 7), stderr, exitCode]),
      `console.log("before"); ${runaway}`,
    );
    expect(result).toEqual(['before\n', expect.not.stringMatching(/goroutine|panic/), 124]);
    expect((await run(page, HELLO)).stdout).toBe('a\nb\n');
  });

  test.each([
    ['calls', 'f()'],
    ['map', '[1].map(f)'],
    ['a getter', '({ get x() { return f() } }).x'],
    ['toJSON', 'JSON.stringify({ toJSON: f })'],
  ])('endless recursion through %s can be caught', async (_name, call) => {
    const source = `function f() { return ${call} } try { f() } catch (error) { console.log(error.name) }`;
    expect((await run(page, source)).stdout).toBe('RangeError\n');
  });

  test.each([
    ['source', `${'['.repeat(20_000)}${']'.repeat(20_000)}`],
    ['JSON', 'JSON.parse("[".repeat(1e5) + "]".repeat(1e5))'],
  ])('deeply nested %s gives a result, and the next run works', async (_name, source) => {
    expect(await run(page, source)).toHaveProperty('exitCode');
    expect((await run(page, HELLO)).stdout).toBe('a\nb\n');
  });
});
