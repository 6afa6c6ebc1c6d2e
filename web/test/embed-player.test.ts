// The <loop-scope> element and its player, as a reader and a page's script use them.
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { article, exhibit, output, press, sources, themeOf, useBrowser, visit, watchErrors } from './embed-page';
import { nativeTrace } from './harness';

const newPage = useBrowser();

const puzzle = `setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('then'));
process.nextTick(() => console.log('tick'));`;
const race = `setTimeout(() => console.log('timeout'));
setImmediate(() => console.log('immediate'));
console.log('main');`;

const downloads = (requests: string[], name: string): number =>
  requests.filter((path) => path.includes(`/assets/${name}-`)).length;

/** An article whose one example plays from a recorded trace. */
async function visitRecorded(page: Page, source: string, attributes = '', around = '') {
  const pages = { 'trace.json': JSON.stringify(await nativeTrace('main.js', `${source}\n`)) };
  return visit(page, article(around + exhibit(`${source}\n`, `trace="trace.json" ${attributes}`)), { pages });
}

async function guess(page: Page, ...lines: string[]): Promise<void> {
  for (const line of lines) await press(page.locator('.cards'), line);
  await press(page, 'Check');
}

test('a recorded trace plays with no engine or editor; an edit brings both, and Reset undoes it', async () => {
  const page = await newPage();
  const { requests } = await visitRecorded(page, puzzle);
  expect(requests.join()).not.toContain('trace.json');
  await page.evaluate(() => addEventListener('loopscope-run', ({ detail }) => (document.title = detail.stdout)));
  await press(page, 'Run');
  await expect.poll(() => output(page)).toEqual(['tick', 'then', 'immediate']);
  expect(await page.title()).toBe('tick then immediate');
  await page.locator('.line', { hasText: 'then' }).click();
  expect(await page.locator('.listing .running').textContent()).toContain('Promise.resolve()');
  expect([downloads(requests, 'engine'), downloads(requests, 'editor')]).toEqual([0, 0]);

  await page
    .locator('.row')
    .last()
    .click({ position: { x: 550, y: 8 } });
  await page.locator('.cm-focused').waitFor();
  await page.keyboard.type(' console.log(7 * 6);');
  await page.keyboard.press('Control+Enter');
  await expect.poll(() => output(page)).toEqual(['42', 'tick', 'then', 'immediate']);

  const [playground] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByText('Open in the playground').click(),
  ]);
  await expect.poll(() => output(playground)).toEqual(['42', 'tick', 'then', 'immediate']);
  await playground.close();

  await press(page, 'Reset');
  expect(await sources(page)).toEqual([puzzle]);
  await press(page, 'Close');
  expect(await page.locator('pre').isVisible()).toBe(true);
});

test('a trace of some other program is not believed', async () => {
  const page = await newPage();
  const pages = { 'trace.json': JSON.stringify(await nativeTrace('main.js', 'console.log("old")')) };
  await visit(page, article(exhibit('console.log("new")', 'trace="trace.json"')), { pages });
  await press(page, 'Run');
  await expect.poll(() => output(page)).toEqual(['new']);
});

test('examples share one engine, and a fault in one stays there', async () => {
  const page = await newPage();
  const { requests } = await visit(
    page,
    article(
      [
        exhibit('globalThis.left = 1; console.log(process.version);', 'id="first" node="18"'),
        exhibit('console.log(typeof left);', 'id="second"'),
        exhibit('console.log(1);\nlet = = 2;', 'id="syntax"'),
        exhibit('console.log("before"); /^(a+)+\\1b$/.test("a".repeat(64));', 'id="hang"'),
        exhibit('0;', 'id="node" node="latest"'),
        exhibit('0;', 'id="mode" mode="guess"'),
        exhibit('// @loopscope pool=2', 'id="comment"'),
      ].join('<p>Text</p>'),
    ),
  );
  const result = await page.evaluate(() => document.querySelector('loop-scope')!.run());
  const source = 'globalThis.left = 1; console.log(process.version);';
  const trace = await nativeTrace('main.js', source, ['--node', '18']);
  expect(result).toEqual({ stdout: `v${trace.options.nodeVersion}\n`, stderr: '', exitCode: 0, trace });

  for (const id of ['syntax', 'node', 'mode', 'comment', 'second']) await page.locator(`#${id} .launch`).click();
  await expect.poll(() => output(page.locator('#second'))).toEqual(['undefined']);
  expect(await page.locator('#syntax .fault').textContent()).toMatch(/let = = 2;SyntaxError/);
  expect(await page.locator('#node .failure').textContent()).toMatch(/node cannot be latest.*10, 18, 20, 22, 24, 26/);
  expect(await page.locator('#mode .failure').textContent()).toMatch(/mode cannot be guess.*run, edit, predict/);
  expect(await page.locator('#comment .failure').textContent()).toMatch(/no option pool.*pool-size/);
  expect([downloads(requests, 'engine'), downloads(requests, 'player'), page.workers().length]).toEqual([1, 1, 1]);

  await page.locator('#hang .launch').click();
  await page.locator('#hang').getByText('Running…').waitFor();
  const waiting = page.evaluate(() => document.querySelector('loop-scope')!.run());
  await press(page.locator('#hang'), 'Stop');
  expect((await waiting).stdout).toBe(result.stdout);
  expect(await page.locator('#hang .output .notice').textContent()).toBe('You stopped the run.');
});

test('predict mode hides the output, and takes a wrong guess to the step where it went wrong', async () => {
  const page = await newPage();
  const orders = JSON.stringify([{ stdout: 'tick\nthen\nimmediate\n' }]);
  const { requests } = await visitRecorded(page, puzzle, `mode="predict" orders='${orders}'`);
  await page.evaluate(() =>
    addEventListener('loopscope-predict', ({ detail }) => (document.title += ` ${detail.correct}`)),
  );
  await press(page, 'Predict');
  await guess(page, 'tick', 'immediate', 'then');
  await expect.poll(() => page.locator('.predict .notice').textContent()).toContain('number 2');
  expect(await output(page)).toEqual([]);
  await press(page, 'Show me why');
  expect(await page.locator('.line[aria-current] .line-text').textContent()).toBe('then');

  await press(page, 'Predict');
  await guess(page, 'tick', 'then', 'immediate');
  await page.getByText('Right.').waitFor();
  expect([await page.title(), downloads(requests, 'engine')]).toEqual(['Article false true', 0]);
});

test('predict mode accepts every order that the page states', async () => {
  const page = await newPage();
  const both = [
    ['main', 'timeout', 'immediate'],
    ['main', 'immediate', 'timeout'],
  ];
  const orders = JSON.stringify(both.map((lines) => ({ stdout: `${lines.join('\n')}\n` })));
  const { requests } = await visitRecorded(page, race, `mode="predict" orders='${orders}'`);
  for (const lines of both) {
    await press(page, 'Predict');
    await guess(page, ...lines);
    await page.locator('[data-tone=good]').waitFor();
  }
  expect(downloads(requests, 'engine')).toBe(0);
});

test('predict mode finds the other orders by itself, and refuses an impossible one', async () => {
  const page = await newPage();
  await visit(page, article(exhibit(`// @loopscope mode=predict\n${race}`)));
  await press(page, 'Predict');
  await guess(page, 'timeout', 'main', 'immediate');
  await page.getByText('Not quite').waitFor();
  await press(page, 'Start over');
  await guess(page, 'main', 'timeout', 'immediate');
  const first = await page.locator('[data-tone=good]').textContent();
  await press(page, 'Predict');
  await guess(page, 'main', 'immediate', 'timeout');
  const second = await page.locator('[data-tone=good]').textContent();
  expect([first, second].filter((praise) => praise!.includes('These lines race'))).toHaveLength(1);
});

test('a race has a badge and marked lines, and each order plays up to its deciding step', async () => {
  const page = await newPage();
  const { requests } = await visitRecorded(page, race);
  await press(page, 'Run');
  await page.locator('.badge').waitFor();
  expect(downloads(requests, 'engine')).toBe(0);
  await press(page, 'Can the order vary?');
  await page.locator('.badge[data-verdict=racy]').click();
  const [main, ...racing] = await output(page);
  expect(await page.locator('.line:has(.line-flag) .line-text').allTextContents()).toEqual(racing);
  await page.locator('.order:not([aria-current]) .button').click();
  await expect.poll(() => output(page)).toEqual([main, ...racing.toReversed()]);
  expect(await page.locator('.line[data-future]').count()).toBe(2);
});

test('a report on the page gives the badge with no engine', async () => {
  const page = await newPage();
  const outcomes = [{ stdout: 'tick\nthen\nimmediate\n', schedule: 'default', racing: [], decisions: [] }];
  const report = JSON.stringify({ complete: true, verdict: 'guaranteed', outcomes });
  const { requests } = await visitRecorded(page, puzzle, `orders='${report}'`);
  await press(page, 'Run');
  await page.locator('.badge[data-verdict=guaranteed]').waitFor();
  expect(downloads(requests, 'engine')).toBe(0);
});

test('a source that the page sets is what edit mode opens', async () => {
  const page = await newPage();
  await visit(page, article(exhibit('first();', 'mode="edit"')));
  await page.evaluate(() => (document.querySelector('loop-scope')!.source = 'draft();'));
  await press(page, 'Edit');
  expect(await page.locator('.cm-focused .cm-content').textContent()).toBe('draft();');
  await press(page, 'Reset');
  expect(await page.locator('.cm-content').textContent()).toBe('first();');
});

test('it follows the language and theme of the page as they change', async () => {
  const page = await newPage();
  const style = `<style>
    body { transition: color 0.2s }
    [saved-theme=dark] body { color: oklch(0.9 0.02 250) }
    @media (prefers-color-scheme: dark) { body { color: #ccc } }
  </style>`;
  await visitRecorded(page, puzzle, '', style);
  await page.evaluate(() => (document.documentElement.lang = 'ru-RU'));
  await press(page, 'Запустить');
  await page.getByText('Цикл событий').waitFor();
  await page.evaluate(() => (document.querySelector('main')!.lang = 'zh-Hans'));
  await page.getByText('事件循环', { exact: true }).waitFor();

  expect(await themeOf(page)).toBe('light');
  await page.evaluate(() => document.documentElement.setAttribute('saved-theme', 'dark'));
  await expect.poll(() => themeOf(page)).toBe('dark');
  await page.evaluate(() => document.documentElement.setAttribute('saved-theme', 'light'));
  await expect.poll(() => themeOf(page)).toBe('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => themeOf(page)).toBe('dark');
  await page.evaluate(() => document.querySelector('loop-scope')!.setAttribute('theme', 'light'));
  expect(await themeOf(page)).toBe('light');
});

test('styles leak neither way, but for the public variables', async () => {
  const page = await newPage();
  const around = `<style>
    main { --card: rgb(1, 2, 3); --loopscope-accent: rgb(200, 0, 0); letter-spacing: 5px; text-transform: uppercase }
    pre { background: var(--card) }
    button, .line { display: none !important }
  </style><p class="panel">Text</p>`;
  await visitRecorded(page, puzzle, '', around);
  await press(page, 'Run');
  const style = (selector: string, property: string): Promise<string> =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
  expect(await style('.line', 'display')).toBe('flex');
  expect(await style('.sentence', 'letter-spacing')).toBe('normal');
  expect(await style('.sentence', 'text-transform')).toBe('none');
  expect(await style('.output', 'background-color')).not.toBe('rgb(1, 2, 3)');
  expect(await style('.primary', 'background-color')).toBe('rgb(200, 0, 0)');
  expect(await style('pre', 'background-color')).toBe('rgb(1, 2, 3)');
  expect(await style('p.panel', 'display')).toBe('block');
});

test('keys are taken only while it has the focus, and typing does not reach the shortcuts of the site', async () => {
  const page = await newPage();
  await visitRecorded(page, puzzle, '', '<a href="#">Elsewhere</a>');
  await page.evaluate(() => addEventListener('keydown', ({ key }) => (document.title += ` ${key}`)));
  await page.locator('.launch').press('Enter');
  const step = (): Promise<string> => page.locator('.scrubber input').inputValue();
  await step();
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  expect(await step()).toBe('2');
  await press(page, 'Edit');
  await page.locator('.cm-focused').waitFor();
  await page.keyboard.type('sp');
  await page.getByText('Elsewhere').press('ArrowRight');
  expect([await step(), await page.title()]).toEqual(['2', 'Article Enter ArrowRight']);
});

test.each([
  ['en', 666, 'light'],
  ['ru', 375, 'dark'],
  ['zh-CN', 375, 'light'],
] as const)(
  'in %s at %i px, %s, it fits, is accessible, and keeps its controls still',
  async (lang, width, colorScheme) => {
    const page = await newPage({ viewport: { width, height: 900 }, colorScheme });
    const errors = watchErrors(page);
    const around = '<style>html { color-scheme: light dark } pre { overflow: auto }</style><h1>Title</h1>';
    await visitRecorded(page, `${puzzle}\nrequire('fs').stat('.', () => {});`, `lang="${lang}"`, around);
    await page.locator('.launch').click();
    const scrubber = page.locator('.scrubber input');
    const tops = new Set<number>();
    for (let step = Number(await scrubber.inputValue()); step >= 0; step -= 3) {
      await scrubber.fill(String(step));
      tops.add(await scrubber.evaluate((input) => Math.round(input.getBoundingClientRect().top + scrollY)));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
    expect(tops.size).toBe(1);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
    expect(violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
    expect(errors).toEqual([]);
  },
);
