import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../build/context';

const folder = join(root, 'engine/testdata/limits');

/** Each prints "before", and then ends at the limit named, by itself ("done"), or after catching a RangeError. */
export const limitPrograms = readdirSync(folder).map((name) => {
  const source = readFileSync(join(folder, name), 'utf8');
  return { name, source, ending: /^\/\/ ends: (.*)/.exec(source)?.[1] };
});
