import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dist, web, type Part } from '../context';

const library: Part = async (bundle) => {
  await bundle({ entryPoints: { loopscope: 'src/loopscope.ts' } });
  await bundle({ entryPoints: { relay: 'src/runner/relay.ts' }, format: 'iife' });
  const tsc = join(web, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.types.json'], { cwd: web, stdio: 'inherit' });
  writeFileSync(join(dist, 'loopscope.d.ts'), "export * from './types/loopscope.js';\n");
};

export default library;
