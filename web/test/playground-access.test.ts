import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { usePlayground } from './playground-fixture';
import { example, newTab } from './playground-page';

const playground = usePlayground();
const { show, text, press } = playground;

async function seriousFindings() {
  await playground.page.evaluate(axe.source);
  const { violations } = await playground.page.evaluate('axe.run({ preload: false })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

const overflow = () =>
  playground.page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { sideways: scrollWidth > innerWidth, down: scrollHeight > innerHeight };
  });

test.each([
  ['puzzle', 1280, 'light', 'en'],
  ['starved-pool', 1280, 'dark', 'ru'],
  ['blocked-server', 1280, 'light', 'zh'],
  ['worker', 1280, 'light', 'ru'],
  ['puzzle', 375, 'dark', 'zh'],
  ['starved-pool', 375, 'light', 'ru'],
  ['blocked-server', 375, 'dark', 'en'],
])('%s at %i px, %s, in %s fits the screen and passes axe', async (name, width, colorScheme, language) => {
  const { page } = playground;
  await page.setViewportSize({ width, height: 800 });
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
  await show(example(name));
  await page.locator('.masthead select').selectOption(language);
  await page.locator('.line').first().click();
  expect(await overflow()).toEqual({ sideways: false, down: width === 375 });
  expect(await seriousFindings()).toEqual([]);
});

test('dialogs pass axe', async () => {
  await press('Compare versions');
  await playground.page.locator('dialog .lines').nth(1).waitFor();
  expect(await seriousFindings()).toEqual([]);
  await playground.page.keyboard.press('Escape');
  await press('More');
  await press('Keyboard shortcuts');
  expect(await text('dialog')).toContain('Play or pause');
  expect(await seriousFindings()).toEqual([]);
  await playground.page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
});

test('the step sentence is a live region', async () => {
  await press('Go to the start');
  expect(await playground.page.getByRole('status').textContent()).toContain('Nothing has run yet');
});

test('the chosen theme and language outlast a reload', async () => {
  const { page } = playground;
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await paper();
  await press('Switch between light and dark');
  const light = await paper();
  await page.locator('.masthead select').selectOption('ru');
  await page.reload();
  await page.getByRole('button', { name: 'Запустить' }).waitFor();
  expect(light).not.toBe(dark);
  expect(await paper()).toBe(light);
});

test.each([
  ['ru-RU', 'ru', 'Запустить'],
  ['zh-CN', 'zh-CN', '运行'],
  ['de-DE', 'en', 'Run'],
])('a browser in %s starts the page in %s', async (locale, lang, run) => {
  const page = await newTab(playground.page.context().browser(), { locale });
  onTestFinished(() => page.context().close());
  await page.goto(playground.url);
  expect(await page.locator('.primary').textContent()).toBe(run);
  expect(await page.locator('html').getAttribute('lang')).toBe(lang);
});
