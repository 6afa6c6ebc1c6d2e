import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { dist, web } from '../../build/context';
import { useBrowser } from '../embed-page';
import { hostFolder, scratchFolder, shell, tools } from './workspace';

const newPage = useBrowser();

const main = `
import { run, type RunResult } from 'loopscope';
import type {} from 'loopscope/embed';

export const source: string | undefined = document.querySelector('loop-scope')?.source;
// @ts-expect-error The declarations are real ones.
export const wrong = () => run('', { node: 'latest' });

const result: RunResult = await run("setImmediate(() => console.log('b')); process.nextTick(() => console.log('a'));");
document.body.innerHTML = '<pre>' + result.stdout + '</pre>';
`;

/** Starts Vite's development server, and gives its URL. */
function develop(project: string): Promise<string> {
  const vite = spawn(process.execPath, [join(tools, 'node_modules/vite/bin/vite.js'), '--host', '127.0.0.1'], {
    cwd: project,
  });
  const exited = once(vite, 'exit');
  onTestFinished(async () => void (vite.kill(), await exited));
  return new Promise((resolve, reject) => {
    void exited.then(() => reject(new Error('Vite ended')));
    vite.stdout.on('data', (text) => {
      const [url] = /http:\S+/.exec(stripVTControlCharacters(String(text))) ?? [];
      if (url) resolve(url);
    });
  });
}

test('the packed package has types, and runs a program in an empty Vite project', async () => {
  const project = await scratchFolder();
  await writeFile(join(project, 'package.json'), '{ "type": "module" }');
  await writeFile(join(project, 'index.html'), '<!doctype html><script type="module" src="/main.ts"></script>');
  await writeFile(join(project, 'main.ts'), main);
  await shell(project, 'npm install --no-audit --no-fund "./$(npm pack --silent "$DIST")"', { DIST: dist });
  await shell(project, '"$TSC" --noEmit --strict --module nodenext --target es2022 main.ts', {
    TSC: join(web, 'node_modules/.bin/tsc'),
  });
  await shell(project, 'vite build --base /site/');

  for (const url of [await hostFolder(join(project, 'dist')), await develop(project)]) {
    const page = await newPage();
    await page.goto(url);
    expect(await page.locator('pre').textContent()).toBe('a\nb\n');
  }
});
