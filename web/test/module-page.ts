import type { Browser, Page } from 'playwright-core';
import type * as Module from '../src/loopscope';

declare global {
  const loopscope: typeof Module;
}

export const blankPage = { 'blank.html': '<!doctype html><title>Blank</title>' };

/** A page of `pageHost` in which dist/loopscope.js, from `moduleHost`, is the global `loopscope`. */
export async function openModule(browser: Browser, pageHost: string, moduleHost = pageHost): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(`${pageHost}blank.html`);
  await importModule(page, moduleHost);
  return page;
}

export async function importModule(page: Page, host: string): Promise<void> {
  // As text, because the test runner would rewrite an import() in a function.
  await page.evaluate(`import('${host}loopscope.js').then((module) => { globalThis.loopscope = module; })`);
}
