import type { Browser } from 'playwright-core';
import { hostDist } from '../test/harness';
import { limitPrograms } from '../test/limit-programs';
import { blankPage, openModule } from '../test/module-page';
import { report } from './report';

const BASELINE = 'spin-in-try.js';
const SAMPLE = [
  'chain-of-ticks',
  'fibonacci',
  'chain-of-promises',
  'chain-of-timers',
  'endless-stream',
  'flood-of-lines',
  'backtracking',
];

/** How long the page takes to stop a runaway, beside the plainest one. */
export async function benchRunaways(browser: Browser): Promise<void> {
  const host = await hostDist({ pages: blankPage });
  const page = await openModule(browser, host.url);
  const secondsToStop = (file: string): Promise<number> =>
    page.evaluate(
      async (source) => {
        await loopscope.run('');
        const began = performance.now();
        await loopscope.run(source);
        return (performance.now() - began) / 1000;
      },
      limitPrograms.find(({ name }) => name === file)!.source,
    );
  const baseline = await secondsToStop(BASELINE);
  for (const name of SAMPLE) report(`Stopping ${name}`, await secondsToStop(`${name}.js`), 'a spin', baseline, 's');
  await Promise.all([page.close(), host.close()]);
}
