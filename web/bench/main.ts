// Measures the page beside its baselines. It needs `make build`.
import { launchBrowser } from '../test/harness';
import { benchColdStart, benchWarmRuns } from './engine';
import { benchSeeking } from './seek';

const browser = await launchBrowser();
try {
  for (const bench of [benchSeeking, benchWarmRuns, benchColdStart]) await bench(browser);
} finally {
  await browser.close();
}
