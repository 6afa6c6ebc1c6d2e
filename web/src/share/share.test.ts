import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lateTimer } from '../../test/sample-trace';
import { causesOf } from '../explain/causes';
import { stepSentence } from '../explain/sentence';
import { wordsFor } from '../i18n/words';
import { indexTrace } from '../playback/indexer';
import { lanesOf } from '../playback/lanes';
import { snapshotAt } from '../playback/snapshot';
import { linkFragment, readLink } from './link';
import { readTraceFile } from './trace-file';

describe('a share link', () => {
  test('of format 1 still opens', async () => {
    expect(
      await readLink(
        '#v=1&file=main.mjs&node=18&pool-size=2&schedule=abc&step=3&code=eJxLzs8rzs9J1cvJT9dQurD_YsOFHRc2Xdh6sUlJEwCxlg27',
      ),
    ).toEqual({
      source: 'console.log("привет")',
      filename: 'main.mjs',
      settings: { node: 18, poolSize: 2, schedule: 'abc' },
      step: 3,
    });
  });

  test('gives back what went in', async () => {
    const count = fc.integer({ min: 1 });
    const settings = fc.record(
      {
        node: count,
        poolSize: count,
        maxSteps: count,
        cpuScale: fc.constant(0.5),
        schedule: fc.string({ minLength: 1 }),
      },
      { requiredKeys: [] },
    );
    const link = fc.record({
      source: fc.string({ unit: 'grapheme' }),
      filename: fc.string({ minLength: 1 }),
      settings,
      step: fc.nat(),
    });
    const property = fc.asyncProperty(link, async (given) => {
      expect(await readLink(await linkFragment(given))).toEqual(given);
    });
    await fc.assert(property, { seed: 1 });
  });

  test('that was cut anywhere is refused', async () => {
    const fragment = await linkFragment({
      source: 'console.log(1)',
      filename: 'main.js',
      settings: { node: 18 },
      step: 12,
    });
    for (let length = 2; length < fragment.length; length++) {
      await expect(readLink(fragment.slice(0, length))).rejects.toMatchObject({ problem: 'damaged' });
    }
  });

  test('from a later release, or one that unpacks to too much, is refused as such', async () => {
    await expect(readLink('#v=2&code=')).rejects.toMatchObject({ problem: 'newer' });
    const bomb = deflateSync(Buffer.alloc(50 << 20)).toString('base64url');
    await expect(readLink(`#v=1&code=${bomb}`)).rejects.toMatchObject({ problem: 'large' });
  });

  test('is told from an ordinary fragment', async () => {
    expect(await readLink('#section')).toBeUndefined();
  });
});

describe('a trace file', () => {
  const read = (text) => readTraceFile(new Blob([text]));

  test('opens after an editor gave it a byte order mark and CRLF', async () => {
    expect(await read(`\uFEFF${JSON.stringify(lateTimer, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(lateTimer);
  });

  test.each([
    ['', 'damaged'],
    ['null', 'damaged'],
    ['{"version": 1}', 'damaged'],
    ['{"version": 2}', 'newer'],
    [JSON.stringify({ ...lateTimer, frames: [{ line: 1, parent: 1 }] }), 'damaged'],
  ])('%# is refused', async (text, problem) => {
    await expect(read(text)).rejects.toMatchObject({ problem });
  });

  test('with any field changed is refused, or can be shown at every step', async () => {
    const fields = [...new Set(lateTimer.events.flatMap(Object.keys)), 'thread', 'handle'];
    const value = fc.oneof(
      fc.integer({ min: -1, max: 5 }),
      fc.constantFrom('constructor', 'start', 'handle', 'new'),
      fc.jsonValue(),
    );
    const change = fc.tuple(fc.nat(lateTimer.events.length - 1), fc.constantFrom(...fields), value);
    const words = wordsFor('en');
    const property = fc.asyncProperty(change, async ([position, field, changed]) => {
      const events = lateTimer.events.with(position, { ...lateTimer.events[position], [field]: changed });
      const trace = await read(JSON.stringify({ ...lateTimer, events })).catch(
        ({ problem }) => expect(problem).toBe('damaged') && null,
      );
      if (!trace) return;
      const recording = indexTrace(trace);
      expect(lanesOf(recording)).not.toHaveLength(0);
      for (let step = 0; step <= recording.lastStep; step++) {
        expect(snapshotAt(recording, step).step).toBe(step);
        expect(stepSentence({ recording, words }, step)).not.toBe('');
        expect(causesOf({ recording, words }, step)).not.toHaveLength(0);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
