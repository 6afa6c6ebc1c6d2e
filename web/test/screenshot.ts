// Makes the README's picture: npm run screenshot
import { join } from 'node:path';
import { root } from '../build/context';
import { hostDist, launchBrowser } from './harness';
import { example, newTab, show } from './playground-page';

const [browser, host] = await Promise.all([launchBrowser(), hostDist()]);
try {
  const page = await newTab(browser, { reducedMotion: 'reduce', deviceScaleFactor: 1.5 });
  await show(page, host.url, example('starved-pool'));
  await page.locator('.line', { hasText: 'hash 1' }).click();
  await page.locator('.badge[data-verdict]').waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, 'docs/playground.png') });
} finally {
  await Promise.all([browser.close(), host.close()]);
}
