import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { root } from '../build/context';
import { blankPage, openModule } from './module-page';
import { usePlayground } from './playground-fixture';
import { example, program, untilResult } from './playground-page';

const playground = usePlayground({ pages: blankPage });
const { show, text, texts, press, step } = playground;

// Twelve jobs that can end in any order: far more orders than any search finishes.
const VAST = `for (let i = 0; i < 12; i++) require('fs').stat('.', () => { for (let n = 0; n < 3000; n++) Math.random(); console.log(i) })`;

describe('explore()', () => {
  const races = join(root, 'engine/testdata/conformance/races');
  let page;
  beforeAll(async () => {
    page = await openModule(playground.page.context().browser(), playground.url);
    return () => page.close();
  });

  test.each(readdirSync(races).filter((file) => file.endsWith('js')))(
    'finds the recorded orders of %s, and each schedule replays its own',
    async (filename) => {
      const source = readFileSync(join(races, filename), 'utf8');
      const recorded = JSON.parse(readFileSync(join(races, filename.replace(/\.\w+$/, '.outs')), 'utf8'));
      const { found, replayed } = await page.evaluate(
        async ([code, options]) => {
          const { outcomes } = await loopscope.explore(code, { ...options, timeLimit: 100_000 });
          const runs = await Promise.all(outcomes.map(({ schedule }) => loopscope.run(code, { ...options, schedule })));
          return { found: outcomes.map(({ stdout }) => stdout), replayed: runs.map(({ stdout }) => stdout) };
        },
        [source, { filename }],
      );
      expect(found).toEqual(expect.arrayContaining(recorded.map(({ stdout }) => stdout)));
      expect(replayed).toEqual(found);
    },
  );

  test('gives way to a run, and says that it is incomplete when cancelled', async () => {
    const { stdout, searchedOn, report } = await page.evaluate(async (source) => {
      const stop = new AbortController();
      let onProgress;
      const progress = () => new Promise((resolve) => (onProgress = resolve));
      const search = loopscope.explore(source, { signal: stop.signal, onSearch: (soFar) => onProgress(soFar) });
      await progress();
      const result = await loopscope.run('console.log("first")');
      const later = await Promise.race([progress(), search]);
      stop.abort();
      return { stdout: result.stdout, searchedOn: !('outcomes' in later), report: await search };
    }, VAST);
    expect([stdout, searchedOn, report.complete]).toEqual(['first\n', true, false]);
  });

  test('ends for a program that hangs, and takes a tolerance', async () => {
    const explore = (...args) => page.evaluate((given) => loopscope.explore(...given), args);
    expect(await explore('/^(a+)+\\1b$/.test("a".repeat(60))', { timeLimit: 500 })).toMatchObject({
      complete: false,
      verdict: 'unknown',
    });
    const margin = 'setTimeout(() => console.log(1), 30); setImmediate(() => console.log(2))';
    expect((await explore(margin)).outcomes).toHaveLength(1);
    expect((await explore(margin, { tolerance: 50 })).outcomes).toHaveLength(2);
  });
});

describe('the playground', () => {
  const badge = () => expect.poll(() => text('.badge'));

  test('says when an order is guaranteed, and when it rests on a margin', async () => {
    await show(example('inside-io'));
    await badge().toBe('Guaranteed order');
    expect(await texts('.line-flag')).toEqual([]);
    await show(program('setTimeout(() => console.log(1), 30); setImmediate(() => console.log(2))'));
    await badge().toMatch(/^One order, margin 2\d ms$/);
  });

  test('marks racing lines, plays another order to its deciding step, and shares it', async () => {
    await show(example('race'));
    await badge().toBe('One of 2 orders');
    expect(await texts('.line:has(.line-flag) .line-text')).toEqual(['timeout', 'immediate']);
    await press('One of 2 orders');
    expect(await texts('.order p')).toEqual([
      'This happens if a millisecond boundary passes between the setTimeout from line 1 and the first timers phase. Then timeout comes next after script ends.',
      'This happens if nothing is held up. Then immediate comes next after script ends.',
    ]);
    await untilResult(playground.page, () => playground.page.locator('.order button').nth(1).click());
    expect(await text('.sentence')).toContain('setImmediate callback from line 2 runs');

    const deciding = await step();
    await press('Share');
    await expect.poll(() => playground.page.url()).toContain('schedule=');
    await untilResult(playground.page, () => playground.page.reload());
    expect([await texts('.line-text'), await step()]).toEqual([['script ends', 'immediate', 'timeout'], deciding]);
    await badge().toBe('One of 2 orders');
    expect(await texts('.line-flag')).toHaveLength(2);
  });

  test('refuses a link whose schedule is for another program', async () => {
    await playground.page.goto(playground.page.url().replace('file=main.js', 'file=main.js&node=18'));
    await expect.poll(() => text('.output [role=alert]')).toContain('recorded for another program');
  });

  test('lets a long search be cancelled', async () => {
    await show(program(VAST));
    await press('Looking for other orders… Cancel');
    await badge().toMatch(/\+ orders|not ruled out/);
  });
});
