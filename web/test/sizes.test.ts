import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { downloadSizes, recordedSizesPath } from '../bench/sizes';

const recorded = JSON.parse(readFileSync(recordedSizesPath, 'utf8'));
const sizes = downloadSizes();

test.each(Object.entries(sizes))(
  '%s, at %i bytes gzipped, is at most a twentieth over its recorded size',
  (name, size) => {
    expect(size, 'if the growth is meant, run "npm --prefix web run sizes"').toBeLessThanOrEqual(recorded[name] * 1.05);
  },
);

test('running JavaScript takes a download of at most 5.0 MB', () => {
  expect(sizes['loopscope.js'] + sizes['worker.js'] + sizes['engine.bin']).toBeLessThanOrEqual(5_000_000);
});
