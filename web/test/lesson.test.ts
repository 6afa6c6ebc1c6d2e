import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { catalogues } from '../src/i18n/words';
import { buildCourse, gzippedBytes, LESSON_PAGE_BYTES, play } from './course-site';
import { binary, hostDist, launchBrowser } from './harness';
import { newTab } from './playground-page';

const scratch = mkdtempSync(join(tmpdir(), 'loopscope-lessons-'));
const sites = {};
let browser;

async function serve(...args) {
  const server = spawn(binary, ['serve', '--addr', '127.0.0.1:0', ...args]);
  const [greeting] = await once(server.stdout, 'data');
  return { url: /http\S+/.exec(greeting)[0], close: () => server.kill() && once(server, 'exit') };
}

beforeAll(async () => {
  [browser, sites.served, sites.static] = await Promise.all([
    launchBrowser(),
    serve(),
    hostDist({ pages: buildCourse() }),
  ]);
});

afterAll(async () => {
  await browser?.close();
  await Promise.all(Object.values(sites).map((site) => site.close()));
  rmSync(scratch, { recursive: true });
});

async function visit(url, options) {
  const page = await newTab(browser, options);
  const errors = [];
  const responses = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.context().on('response', (response) => responses.push(response));
  onTestFinished(async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return { page, responses };
}

const button = (within, name) => within.getByRole('button', { name, exact: true });
const isSolved = (part) => part.evaluate((element) => element.hasAttribute('data-solved'));

async function predict(exercise, words, lines) {
  for (const line of lines) await button(exercise.locator('.cards'), line).click();
  await button(exercise, words['predict.check']).click();
}

describe.each(['served', 'static'])('%s', (kind) => {
  test.each(['en', 'ru', 'zh'])('a lesson from start to finish, in %s', async (language) => {
    const words = catalogues[language];
    const { page, responses } = await visit(`${sites[kind].url}learn/index.html`, { locale: language });
    await expect.poll(() => page.getAttribute('html', 'lang').catch(() => '')).toBe(language);
    await page.locator('[data-slug="03-phases"] a').click();

    await play(page.locator('#tour'));
    const guess = page.locator('#from-poll');
    await button(guess, words['embed.predict']).click();
    await predict(guess, words, ['stat', 'timeout', 'immediate', 'port closed']);
    await guess.locator('[data-mark="wrong"]').waitFor();
    expect(await isSolved(guess)).toBe(false);
    await button(guess, words['predict.clear']).click();
    await predict(guess, words, ['stat', 'immediate', 'port closed', 'timeout']);
    await expect.poll(() => isSolved(guess)).toBe(true);
    expect(await guess.locator('blockquote').isVisible()).toBe(true);
    expect(responses.filter((response) => response.url().endsWith('.bin'))).toEqual([]);

    const fix = page.locator('#after-poll');
    const marks = () => fix.locator('.goal li:visible').evaluateAll((rows) => rows.map((row) => row.dataset.met));
    const run = () => fix.getByRole('button', { name: words['action.run'] }).first().click();
    await button(fix, words['embed.edit']).click();
    await run();
    await expect.poll(marks).toEqual(['true', 'true', 'false']);
    const solution = await fix.locator('details pre').textContent();
    await fix.locator('.cm-content').fill(solution);
    await run();
    await expect.poll(() => isSolved(fix)).toBe(true);

    await page.reload();
    expect(await fix.locator('loop-scope').evaluate((player) => player.source.trim())).toBe(solution.trim());
    await page.locator('[rel="next"]').click();
    await page.waitForURL(`**/${language}/04-ticks-and-promises.html`);
    await expect.poll(() => isSolved(page.locator('[data-slug="03-phases"]'))).toBe(true);
  });
});

test.each([
  ['timeout', 'immediate'],
  ['immediate', 'timeout'],
])('a racy Predict accepts %s before %s', async (...order) => {
  const { page } = await visit(`${sites.static.url}learn/en/07-timeout-or-immediate.html`);
  const exercise = page.locator('#from-immediate');
  await button(exercise, 'Predict').click();
  await predict(exercise, catalogues.en, ['promise', ...order]);
  await expect.poll(() => isSolved(exercise)).toBe(true);
});

test('a wrong guess leads to the step where it went wrong', async () => {
  const { page } = await visit(`${sites.static.url}learn/en/03-phases.html`);
  const exercise = page.locator('#from-poll');
  await button(exercise, 'Predict').click();
  await predict(exercise, catalogues.en, ['stat', 'timeout', 'immediate', 'port closed']);
  await button(exercise, catalogues.en['predict.why']).click();
  await expect.poll(() => exercise.locator('.sentence').innerText()).toContain('immediate');
});

test('a page that plays an example is at most 150 kB gzipped', async () => {
  const { page, responses } = await visit(`${sites.static.url}learn/ru/15-versions-and-myths.html`);
  await play(page.locator('#node-10'));
  await page.waitForLoadState('networkidle');
  expect(await gzippedBytes(responses)).toBeLessThanOrEqual(LESSON_PAGE_BYTES);
});

test('switching the language keeps the place', async () => {
  const { page } = await visit(`${sites.static.url}learn/en/05-timers.html#late`);
  const top = async () => (await page.locator('#late').boundingBox()).y;
  await page.evaluate(() => document.fonts.ready);
  const before = await top();
  // Playwright's own click would scroll first.
  await page.getByRole('link', { name: 'Русский' }).dispatchEvent('click');
  await page.waitForURL('**/ru/05-timers.html');
  await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(2);
});

test('a lesson reads with scripts off', async () => {
  const { page } = await visit(`${sites.static.url}learn/en/03-phases.html`, { javaScriptEnabled: false });
  expect(await page.locator('#tour').innerText()).toContain('new MessageChannel()');
  expect(await page.locator('.output samp').first().innerText()).toBe('timers\npending\npoll\ncheck\nclose\n');
  await page.locator('#from-poll summary').click();
  expect(await page.locator('#from-poll details').innerText()).toContain('stat\nimmediate\nport closed\ntimeout');
});

test.each([
  ['en/index', 1280, 'dark'],
  ['ru/11-blocking-a-server', 1280, 'light'],
  ['ru/15-versions-and-myths', 375, 'dark'],
  ['zh/03-phases', 375, 'light'],
])('%s at %i px, %s, fits the screen and passes axe', async (name, width, colorScheme) => {
  const { page } = await visit(`${sites.static.url}learn/${name}.html`, {
    colorScheme,
    viewport: { width, height: 800 },
  });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
});

test('an author’s page follows the file, and shows a wrong output', async () => {
  const folder = mkdtempSync(join(scratch, 'author-'));
  const save = (output) => writeFileSync(join(folder, 'a.md'), `~~~js\nconsole.log(1)\n~~~\n~~~output\n${output}\n~~~`);
  save('1');
  const server = await serve(folder);
  onTestFinished(server.close);
  const { page } = await visit(`${server.url}learn/en/a.html`);
  expect(await page.locator('.problems').count()).toBe(0);
  save('22');
  expect(await page.locator('.problems').innerText()).toContain('a.md:4: the example on line 1 prints something else');
});
