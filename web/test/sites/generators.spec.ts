// Builds a site with each generator, set up as docs/embedding.md says, and reads it in Chromium.
import { cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dist } from '../../build/context';
import { output, sources, themeOf, useBrowser, watchErrors } from '../embed-page';
import { hostFolder, scratchFolder, shell, tools } from './workspace';

const newPage = useBrowser();

const generators = [
  {
    name: 'mkdocs',
    folders: { articles: 'docs', copied: 'docs', built: 'site' },
    build: 'mkdocs build',
    second: 'second.md',
    lineNumbers: 'linenums="1"',
    first: 'first/',
    darkSwitch: '[title="Switch to dark"]',
  },
  {
    name: 'vitepress',
    folders: { articles: '.', copied: 'public', built: '.vitepress/dist' },
    build: 'vitepress build',
    second: './second.md',
    lineNumbers: ':line-numbers',
    first: 'first.html',
    darkSwitch: '.VPNavBarAppearance button',
  },
  {
    name: 'docusaurus',
    folders: { articles: 'docs', copied: 'static', built: 'build' },
    build: 'docusaurus build',
    second: './second.md',
    lineNumbers: 'showLineNumbers',
    first: 'first/',
    darkSwitch: '.navbar [aria-label^="Switch between dark"]',
  },
  {
    name: 'hugo',
    folders: { articles: 'content', copied: 'static', built: 'public' },
    build: 'hugo',
    second: '../second/',
    lineNumbers: '{linenos=table}',
    first: 'first/',
  },
];

const article = (name: string): Promise<string> => readFile(join(import.meta.dirname, 'articles', name), 'utf8');
const firstFence = async (name: string): Promise<string> => /```.*\n([^]*?)\n```/.exec(await article(name))![1]!;

test.each(generators)('$name', async ({ name, folders, build, second, lineNumbers, first, darkSwitch }) => {
  const site = await scratchFolder();
  const url = await hostFolder(join(site, folders.built));
  await cp(join(import.meta.dirname, name), site, { recursive: true });
  await cp(dist, join(site, folders.copied, 'loopscope'), { recursive: true });
  await symlink(join(tools, 'node_modules'), join(site, 'node_modules'));
  await writeFile(join(site, 'package.json'), '{}');
  await mkdir(join(site, folders.articles), { recursive: true });
  for (const file of ['first.md', 'second.md']) {
    const text = (await article(file)).replace('SECOND', second).replace('LINE_NUMBERS', lineNumbers);
    await writeFile(join(site, folders.articles, file), text);
  }
  await shell(site, build, { SITE_URL: url });

  const page = await newPage({ viewport: { width: 1400, height: 900 } });
  const errors = watchErrors(page);
  const loads: string[] = [];
  page.on('domcontentloaded', () => loads.push(page.url()));
  await page.goto(url + first, { waitUntil: 'networkidle' });
  await expect.poll(() => sources(page)).toEqual([await firstFence('first.md')]);
  await page.locator('.launch').click();
  await expect.poll(() => output(page)).toEqual(['tick <&>', '', "  'é' 事件", 'immediate']);
  expect(await themeOf(page)).toBe('light');
  if (darkSwitch) {
    await page.locator(darkSwitch).click();
    await expect.poll(() => themeOf(page)).toBe('dark');
    expect(await output(page)).toHaveLength(4);
  }

  await page.getByText('To the second article').click();
  await expect.poll(() => sources(page)).toEqual([await firstFence('second.md')]);
  await page.locator('.launch').click();
  await expect.poll(() => output(page)).toEqual(['v18']);

  await page.goBack();
  await expect.poll(() => sources(page)).toEqual([await firstFence('first.md')]);
  const ourWorkers = page.workers().filter((worker) => worker.url().includes('/loopscope/'));
  if (name !== 'hugo') expect([loads.length, ourWorkers.length]).toEqual([1, 1]);
  // A mismatch in hydration would be among these.
  expect(errors).toEqual([]);
});
