import type { Browser } from 'playwright-core';
import { hostDist } from '../test/harness';
import { limitPrograms } from '../test/limit-programs';
import { blankPage, openModule } from '../test/module-page';
import { report } from './report';

const BASELINE = 'spin-in-try.js';

/** How long the page takes to stop each runaway, beside the plainest one. */
export async function benchRunaways(browser: Browser): Promise<void> {
  const host = await hostDist({ pages: blankPage });
  const page = await openModule(browser, host.url);
  const stop = (source: string): Promise<{ seconds: number; limit?: string }> =>
    page.evaluate(async (runaway) => {
      await loopscope.run('');
      const began = performance.now();
      const { trace } = await loopscope.run(runaway);
      return { seconds: (performance.now() - began) / 1000, limit: trace.end.limit };
    }, source);
  const baseline = await stop(limitPrograms.find(({ name }) => name === BASELINE)!.source);
  for (const { name, source } of limitPrograms.filter(({ ending }) => ending === 'steps')) {
    const { seconds, limit } = await stop(source);
    report(`Stopping ${name} by ${limit}`, seconds, 'a spin', baseline.seconds, 's');
  }
  await Promise.all([page.close(), host.close()]);
}
