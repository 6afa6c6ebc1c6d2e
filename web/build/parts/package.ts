// Makes dist/ an npm package. It runs after library.ts, whose module and declarations it completes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dist, type Part } from '../context';

const manifest = {
  name: 'loopscope',
  // A release sets its own.
  version: '0.0.0',
  description: 'Run a Node.js program in the browser, and step through its event loop.',
  keywords: ['event-loop', 'libuv', 'playground', 'embed', 'webassembly'],
  type: 'module',
  types: './loopscope.d.ts',
  exports: {
    '.': { types: './loopscope.d.ts', default: './loopscope.js' },
    './embed': { types: './embed.d.ts' },
    './*': './*',
  },
};

const npmPackage: Part = async () => {
  writeFileSync(join(dist, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  writeFileSync(join(dist, 'embed.d.ts'), "export * from './types/embed/public.js';\n");

  // A bundler takes the engine's files along only if the module names them in exactly this form.
  const module = join(dist, 'loopscope.js');
  const text = readFileSync(module, 'utf8');
  writeFileSync(module, text.replace(/"(assets\/[\w.-]+)"/g, 'new URL("./$1",import.meta.url).href'));
};

export default npmPackage;
