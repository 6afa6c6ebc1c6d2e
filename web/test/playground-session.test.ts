import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nativeTrace } from './harness';
import { usePlayground } from './playground-fixture';
import { example, program, untilResult } from './playground-page';

const playground = usePlayground();
const { show, type, runBy, press, text, texts, step } = playground;
const output = () => texts('.output .line-text');
const choose = (label, value) =>
  untilResult(playground.page, () => playground.page.getByLabel(label, { exact: true }).selectOption(value));
const reload = () => untilResult(playground.page, () => playground.page.reload());
const openFile = (content) =>
  playground.page
    .locator('[type=file]')
    .setInputFiles({ name: 'trace.json', mimeType: 'application/json', buffer: Buffer.from(content) });

describe('running', () => {
  test('a failed download shows why, and the next try shows progress', async () => {
    const { page, url } = playground;
    const engine = /engine-.*\.bin/;
    await page.context().route(engine, (route) => route.abort(), { times: 1 });
    await page.goto(url);
    await expect.poll(() => text('[role=alert]')).toContain('could not be downloaded');

    let release;
    await page.context().route(engine, (route) => (release = () => route.continue()), { times: 1 });
    await press('Try again');
    await expect.poll(() => text('.download')).toMatch(/Downloading the engine: 0 of \d/);
    await expect.poll(() => release).toBeDefined();
    await untilResult(page, release);
    expect(await output()).toEqual([
      'main starts',
      'script ends',
      'tick',
      'then',
      'after await',
      'immediate',
      'timeout',
    ]);
    expect(await page.getByText('Compare with native').count()).toBe(0);
  });

  test('every example runs, and ends as it should', async () => {
    const values = await playground.page
      .getByLabel('Examples')
      .locator('option')
      .evaluateAll((all) => all.map((o) => o.value));
    expect(values.length).toBeGreaterThan(10);
    for (const value of values.reverse()) {
      await choose('Examples', value);
      expect(await text('.exit-code'), value).toBe(value === 'example.starvation' ? 'exit code 124' : 'exit code 0');
      expect(await output(), value).not.toEqual([]);
      expect(await texts('.line[data-stream=stderr]'), value).toEqual([]);
    }
  });

  test('the format decides the order of ticks and promises, and allows types', async () => {
    await type('process.nextTick(() => console.log("tick")); queueMicrotask(() => console.log("job"))');
    expect(await text('.stale')).toContain('edited');
    await untilResult(playground.page, () => playground.page.keyboard.press('Control+Enter'));
    expect(await output()).toEqual(['tick', 'job']);
    await choose('Language and module format', 'main.mjs');
    expect(await output()).toEqual(['job', 'tick']);
    await type('const n: number = 4; console.log(n)');
    await choose('Language and module format', 'main.ts');
    expect(await output()).toEqual(['4']);
  });

  test('the menus show what the comment put in force, and can overrule it', async () => {
    await show(program('// @loopscope node=18\nconsole.log(process.version)'));
    expect(await playground.page.getByLabel('Node version').inputValue()).toBe('18');
    await choose('Node version', '22');
    expect((await output())[0]).toMatch(/^v22/);
  });

  test.each([
    ['1;\nconst = 1', /^SyntaxError/],
    ['1;\nnull.x', /^TypeError: Cannot read properties of null/],
    ['1;\n// @loopscope node=7', /node cannot be 7/],
  ])('an error shows in place: %j', async (source, message) => {
    await type(source);
    await press('Run');
    await expect.poll(() => playground.page.locator('.fault').getAttribute('data-message')).toMatch(message);
    expect(await text('.cm-line.fault')).toBe(source.split('\n')[1]);
  });

  test('a run that hit its budget says why, and can run longer', async () => {
    const source =
      'setTimeout(() => console.log("end"));\nlet n = 0;\n(function f() { if (++n < 3000) process.nextTick(f) })()';
    await show(program(source, { maxSteps: 20_000 }));
    expect(await text('.output .notice')).toMatch(/nextTick queue never emptied.*timer callback from line 1 never ran/);
    expect(await step()).toBeGreaterThan(3);
    while ((await texts('.output .notice')).length > 0) await runBy('Run longer');
    expect(await output()).toEqual(['end']);
  });

  test('Stop ends what no budget can, and keeps the output', async () => {
    await type('console.log("before"); /^(a+)+\\1b$/.test("a".repeat(60))');
    await press('Run');
    await expect.poll(() => text('.tail')).toBe('before\n');
    await runBy('Stop');
    expect(await output()).toEqual(['before']);
    expect(await text('.sentence')).toBe('You stopped the run.');
  });
});

describe('keeping and sharing', () => {
  const DRAFT = 'console.log("my draft", process.versions.node.slice(0, 2))';

  test('a draft survives a reload, with its options', async () => {
    await type(DRAFT);
    await choose('Node version', '20');
    await reload();
    expect(await output()).toEqual(['my draft 20']);
  });

  test('a link holds the program, options and step, and leaves the draft alone', async () => {
    await show({ ...example('versions'), settings: { node: 10 } });
    await playground.page.locator('.line', { hasText: 'then A' }).click();
    const [lines, shared] = [await output(), await step()];
    await press('Share');
    await expect.poll(() => text('.toast')).toContain('copied');
    expect(await playground.page.evaluate(() => navigator.clipboard.readText())).toBe(playground.page.url());
    await reload();
    expect([await output(), await step()]).toEqual([lines, shared]);
    await choose('Examples', 'draft');
    expect(await output()).toEqual(['my draft 20']);
  });

  test('a broken link or file gets a message, and leaves the draft alone', async () => {
    await playground.page.goto(`${playground.url}#v=1&code=AAAA`);
    await reload();
    expect(await text('.toast')).toContain('link is damaged');
    await openFile('{"events": 3}');
    await expect.poll(() => text('.toast')).toContain('not a Loopscope trace');
    expect(await text('.cm-content')).toBe(DRAFT);
    await press('Close');
  });

  test('a saved trace is the one that the command line writes, and that one opens', async () => {
    const { source } = example('inside-io');
    const trace = await nativeTrace('main.js', source);
    await show(program(source));
    await press('More');
    const [download] = await Promise.all([playground.page.waitForEvent('download'), press('Save the trace')]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(trace);

    await show(example('puzzle'));
    await openFile(JSON.stringify(trace));
    await expect.poll(output).toEqual(['file read', 'immediate', 'timeout']);
    expect(await text('.cm-content')).toContain('onRead');
  });
});

test('two versions are compared, and the first difference can be played', async () => {
  await show(example('versions'));
  await press('Compare versions');
  await expect.poll(() => text('.verdict')).toBe('The outputs first differ at line 2.');
  expect(await texts('dialog .line:has(.line-flag) .line-text')).toEqual(['immediate B', 'then A']);
  await playground.page.getByLabel('First Node version').selectOption('18');
  await expect.poll(() => text('.verdict')).toContain('the same lines');
  await playground.page.getByLabel('First Node version').selectOption('10');
  await playground.page.getByRole('button', { name: 'Go to this step' }).first().click();
  expect(await text('.sentence')).toContain('prints immediate B');
  expect(await text('.loop')).toContain('Node 10');
});
