import type { Browser, Response } from 'playwright-core';
import { buildCourse, gzippedBytes, LESSON_PAGE_BYTES, play } from '../test/course-site';
import { hostDist } from '../test/harness';
import { newTab } from '../test/playground-page';
import { report } from './report';

/** The heaviest lesson, on a first visit that plays every example. */
export async function benchLessonPages(browser: Browser): Promise<void> {
  const pages = buildCourse();
  const host = await hostDist({ pages });
  let heaviest = { path: '', bytes: 0 };
  // Russian takes the most bytes.
  for (const path of Object.keys(pages).filter((file) => /^learn\/ru\/\d/.test(file))) {
    const page = await newTab(browser);
    const responses = new Map<string, Response>();
    page.on('response', (response) => responses.set(response.url(), response));
    await page.goto(host.url + path);
    for (const example of await page.locator('.example').all()) await play(example);
    await page.waitForLoadState('networkidle');
    const bytes = await gzippedBytes([...responses.values()]);
    if (bytes > heaviest.bytes) heaviest = { path, bytes };
    await page.context().close();
  }
  report(`The heaviest lesson, ${heaviest.path}`, heaviest.bytes / 1000, 'the goal', LESSON_PAGE_BYTES / 1000, 'kB');
  await host.close();
}
