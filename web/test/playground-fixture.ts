import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { Link } from '../src/share/link';
import { hostDist, launchBrowser } from './harness';
import { newTab, show, strictPolicy, untilResult } from './playground-page';

export interface Playground {
  page: Page;
  url: string;
  /** Opens a program by a link. */
  show(link: Link): Promise<void>;
  /** Replaces the editor's text, as a user would. */
  type(source: string): Promise<void>;
  /** Presses a button that starts a run, and waits for the result. */
  runBy(button: string): Promise<void>;
  press(button: string): Promise<void>;
  texts(selector: string): Promise<string[]>;
  text(selector: string): Promise<string>;
  step(): Promise<number>;
}

/** One playground for the tests of a file, under the strict policy. An error in its console fails the test. */
export function usePlayground(options: Parameters<typeof hostDist>[0] = {}): Playground {
  const errors: string[] = [];
  const playground: Playground = {
    page: undefined!,
    url: '',
    show: (link) => show(playground.page, playground.url, link),
    async type(source) {
      for (const key of ['ControlOrMeta+A', 'Backspace']) await playground.page.locator('.cm-content').press(key);
      await playground.page.keyboard.insertText(source);
    },
    runBy: (button) => untilResult(playground.page, () => playground.press(button)),
    press: (name) => playground.page.getByRole('button', { name, exact: true }).click(),
    texts: (selector) => playground.page.locator(selector).allTextContents(),
    text: async (selector) => (await playground.texts(selector)).join('\n'),
    step: async () => Number(await playground.page.locator('.scrubber input').inputValue()),
  };
  let close = (): Promise<unknown> => Promise.resolve();

  beforeAll(async () => {
    const [browser, host] = await Promise.all([launchBrowser(), hostDist({ headers: strictPolicy, ...options })]);
    close = () => Promise.all([browser.close(), host.close()]);
    playground.url = host.url;
    playground.page = await newTab(browser, { permissions: ['clipboard-read', 'clipboard-write'] });
    playground.page.on('pageerror', (error) => errors.push(error.message));
    playground.page.on('console', (message) => {
      const isHttpStatus = message.text().startsWith('Failed to load resource');
      if (message.type() === 'error' && !isHttpStatus) errors.push(message.text());
    });
  });
  afterEach(() => {
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => close());
  return playground;
}
