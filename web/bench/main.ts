// Measures the page beside its baselines. It needs `make build`.
import { launchBrowser } from '../test/harness';
import { benchColdStart, benchWarmRuns } from './engine';
import { benchRunaways } from './runaways';
import { benchSeeking } from './seek';

const browser = await launchBrowser();
try {
  for (const bench of [benchSeeking, benchWarmRuns, benchColdStart, benchRunaways]) await bench(browser);
} finally {
  await browser.close();
}
