// Measures the page beside its baselines. It needs `make build`. Arguments name the benchmarks to run.
import { launchBrowser } from '../test/harness';
import { benchColdStart, benchWarmRuns } from './engine';
import { benchLessonPages } from './lessons';
import { benchRunaways } from './runaways';
import { benchSeeking } from './seek';

const benches = {
  seek: benchSeeking,
  warm: benchWarmRuns,
  cold: benchColdStart,
  lessons: benchLessonPages,
  runaways: benchRunaways,
};
const wanted = process.argv.slice(2);

const browser = await launchBrowser();
try {
  for (const [name, bench] of Object.entries(benches))
    if (wanted.length === 0 || wanted.includes(name)) await bench(browser);
} finally {
  await browser.close();
}
