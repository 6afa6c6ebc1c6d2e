import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { dist, web } from '../build/context';

export const recordedSizesPath = join(web, 'sizes.json');

/** The gzipped bytes of each script, style sheet and engine in dist/, by its name without the hash. */
export function downloadSizes(): Record<string, number> {
  const paths = [dist, join(dist, 'assets')].flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
  const sizes = paths
    .filter((path) => /\.(js|css|bin)$/.test(path))
    .map((path): [string, number] => {
      const bytes = readFileSync(path);
      return [basename(path).replace(/-\w+\./, '.'), path.endsWith('.bin') ? bytes.length : gzipSync(bytes).length];
    });
  return Object.fromEntries(sizes.toSorted(([a], [b]) => a.localeCompare(b)));
}
