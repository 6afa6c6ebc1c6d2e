import { readFileSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { web } from '../build/context';
import { linkFragment, type Link } from '../src/share/link';

/** The policy that the playground is documented to work under. */
export const strictPolicy = { 'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

/** A program from the menu of examples, by the name in its file's name. */
export function example(name: string): Link {
  const folder = join(web, 'examples');
  const file = readdirSync(folder).find((each) => each.includes(`-${name}.`)) ?? name;
  return { source: readFileSync(join(folder, file), 'utf8'), filename: `main${extname(file)}`, settings: {} };
}

export function program(source: string, settings: Link['settings'] = {}): Link {
  return { source, filename: 'main.js', settings };
}

export async function newTab(browser: Browser, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: 'en-US', ...options });
  context.setDefaultTimeout(90_000);
  return context.newPage();
}

/** Does something that starts a run, and waits until that run's result is on the page. */
export async function untilResult(page: Page, act: () => Promise<unknown>): Promise<void> {
  await page.evaluate(() => document.querySelector('.output-done')?.setAttribute('data-earlier', ''));
  await act();
  await page.locator('.output-done:not([data-earlier])').waitFor();
}

/** Opens a program by a share link. A playground that is already open keeps its engine. */
export async function show(page: Page, url: string, link: Link): Promise<void> {
  const fragment = await linkFragment(link);
  if (page.url().startsWith(url)) await page.evaluate(() => history.replaceState(null, '', location.pathname));
  await untilResult(page, () => page.goto(url + fragment));
}
