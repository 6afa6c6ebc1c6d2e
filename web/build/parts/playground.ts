import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { web, type Part } from '../context';

const playground: Part = (bundle) => {
  const folder = join(web, 'examples');
  const examples = readdirSync(folder)
    .sort()
    .map((file) => [file, readFileSync(join(folder, file), 'utf8')]);
  return bundle({
    entryPoints: [
      { in: 'src/playground/main.tsx', out: 'playground' },
      { in: 'src/playground/playground.css', out: 'playground' },
    ],
    define: { EXAMPLE_FILES: JSON.stringify(Object.fromEntries(examples)) },
  });
};

export default playground;
