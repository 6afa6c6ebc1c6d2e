import type { Browser, Page } from 'playwright-core';
import { hostDist } from '../test/harness';
import { example, newTab, program, show } from '../test/playground-page';
import { median, percentile, report } from './report';

const PLACES = 50;
const ROUNDS = 15;
const FRAME_MS = 16;

// Long queues and long output at once: four events for each of 25,000 callbacks.
const LONG_RUN = `for (let i = 0; i < 12500; i++) {
  setTimeout(() => console.log('timer', i), 1 + (i % 50));
  process.nextTick(() => console.log('tick', i));
}`;

/** How far into the trace each seek goes, from 0 to 1. Each round visits the same scattered places. */
const SHARES = Array.from({ length: PLACES * ROUNDS }, (_, seek) => ((seek % PLACES) * Math.SQRT2) % 1);

/** Times seeks to scattered steps, each from the input event until the frame is painted. */
async function timeSeeks(page: Page): Promise<{ times: number[]; steps: number; elements: number }> {
  // The search for orders would compete for the processor.
  await page.locator('.badge[data-verdict]').waitFor();
  return page.evaluate(async (shares) => {
    const slider = document.querySelector<HTMLInputElement>('.scrubber input')!;
    const steps = Number(slider.max);
    const times: number[] = [];
    let elements = 0;
    for (const share of shares) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      slider.valueAsNumber = Math.round(share * steps);
      slider.dispatchEvent(new Event('input'));
      // A message posted from an animation frame arrives once that frame is painted.
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.addEventListener('message', resolve);
        port1.start();
        port2.postMessage(null);
      });
      if (!document.querySelector('.position')!.textContent.startsWith(`${slider.value} /`))
        throw new Error('not drawn');
      times.push(performance.now() - began);
      elements = Math.max(elements, document.querySelectorAll('*').length);
    }
    return { times, steps, elements };
  }, SHARES);
}

/** A slow place in the trace shows in the median of its visits, and a pause of the machine does not. */
function slowestPlace(times: readonly number[]): number {
  const visitsTo = (place: number): number[] => times.filter((_, seek) => seek % PLACES === place);
  return Math.max(...Array.from({ length: PLACES }, (_, place) => median(visitsTo(place))));
}

export async function benchSeeking(browser: Browser): Promise<void> {
  const host = await hostDist();
  const page = await newTab(browser);
  await show(page, host.url, example('puzzle'));
  const short = await timeSeeks(page);
  await show(page, host.url, program(LONG_RUN));
  const long = await timeSeeks(page);
  report(`Seek in ${long.steps} steps, median`, median(long.times), `${short.steps} steps`, median(short.times));
  report(`Seek in ${long.steps} steps, its slowest place`, slowestPlace(long.times), 'a frame', FRAME_MS);
  report(
    `Seek in ${long.steps} steps, 99th percentile`,
    percentile(long.times, 0.99),
    `${short.steps} steps`,
    percentile(short.times, 0.99),
  );
  report('Most elements on the page', long.elements, `${short.steps} steps`, short.elements, 'elements');
  await Promise.all([page.context().close(), host.close()]);
}
