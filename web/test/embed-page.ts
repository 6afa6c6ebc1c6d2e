import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { LoopScopeElement } from '../src/embed/public';
import { hostDist, launchBrowser, type Host } from './harness';
import { newTab } from './playground-page';

/** One browser for a file of tests. The function that it gives opens a page for the length of a test. */
export function useBrowser(): (options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
  return async (options) => {
    const page = await newTab(browser, { viewport: { width: 666, height: 900 }, reducedMotion: 'reduce', ...options });
    onTestFinished(() => page.context().close());
    return page;
  };
}

/** A static host for the length of a test. */
export async function tempHost(options?: Parameters<typeof hostDist>[0]): Promise<Host> {
  const host = await hostDist(options);
  onTestFinished(host.close);
  return host;
}

export const escaped = (code: string): string => code.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export function exhibit(code: string, attributes = ''): string {
  return `<loop-scope ${attributes}><pre><code>${escaped(code)}</code></pre></loop-scope>`;
}

export function article(body: string, head = '<script src="embed.js" defer></script>'): string {
  return `<!doctype html><html lang="en"><head><title>Article</title>${head}</head><body><main>${body}</main></body></html>`;
}

/** Serves one article beside dist/, and goes to it. */
export async function visit(page: Page, html: string, options: Parameters<typeof hostDist>[0] = {}): Promise<Host> {
  const host = await tempHost({ ...options, pages: { ...options.pages, 'article.html': html } });
  await page.goto(`${host.url}article.html`);
  return host;
}

type Scope = Pick<Locator, 'locator'>;

export const output = (scope: Scope): Promise<string[]> => scope.locator('.output .line-text').allTextContents();

export function sources(scope: Scope): Promise<string[]> {
  return scope.locator('loop-scope').evaluateAll((all) => all.map((each) => (each as LoopScopeElement).source));
}

export function themeOf(scope: Scope): Promise<string> {
  return scope.locator('.player').evaluate((player) => getComputedStyle(player).colorScheme);
}

export function press(scope: Pick<Locator, 'getByRole'>, name: string): Promise<void> {
  return scope.getByRole('button', { name, exact: true }).click();
}

/** Collects what the page throws or logs as an error, but for files that are not found. */
export function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().includes('404')) errors.push(message.text());
  });
  return errors;
}
