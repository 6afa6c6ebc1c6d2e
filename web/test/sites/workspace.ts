import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { root } from '../../build/context';
import { hostDist } from '../harness';

export const tools = process.env['LOOPSCOPE_GENERATORS'] ?? join(root, '.tools/generators');

/** An empty folder outside the checkout, for the length of the test. */
export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'loopscope-site-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function shell(cwd: string, command: string, variables: Record<string, string> = {}): Promise<string> {
  const PATH = [join(tools, 'env/bin'), join(tools, 'node_modules/.bin'), process.env['PATH']].join(delimiter);
  // The test runner's own NODE_ENV would make the generators build for development.
  const env = { ...process.env, NODE_ENV: undefined, PATH, ...variables };
  return (await promisify(execFile)('sh', ['-c', command], { cwd, env })).stdout;
}

const types: Record<string, string> = {
  html: 'text/html',
  js: 'text/javascript',
  css: 'text/css',
  svg: 'image/svg+xml',
};

/** Serves a folder at /site/ for the length of the test, and gives that URL. */
export async function hostFolder(folder: string): Promise<string> {
  const host = await hostDist({
    intercept(request, response) {
      const path = new URL(request.url ?? '', 'http://host').pathname.replace(/\/$/, '/index.html');
      const type = types[path.split('.').at(-1)!] ?? 'application/octet-stream';
      readFile(path.startsWith('/site/') ? join(folder, path.slice('/site/'.length)) : '').then(
        (body) => response.writeHead(200, { 'Content-Type': type }).end(body),
        () => response.writeHead(404).end(),
      );
      return true;
    },
  });
  onTestFinished(host.close);
  return new URL('/site/', host.url).href;
}
