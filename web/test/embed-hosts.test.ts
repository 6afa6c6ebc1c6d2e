// Other origins, security policies, the iframe form, isolation and what a reader is told when loading fails.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { root } from '../build/context';
import { frameSnippet } from '../src/embed/snippet';
import {
  article,
  exhibit,
  output,
  press,
  sources,
  tempHost,
  themeOf,
  useBrowser,
  visit,
  watchErrors,
} from './embed-page';
import { example, program, show } from './playground-page';

const newPage = useBrowser();

const hello = "setImmediate(() => console.log('привет'));";
const cors = { 'Access-Control-Allow-Origin': '*' };
const scriptFrom = (url: string): string => `<script src="${url}embed.js" defer></script>`;
const greeting = (head?: string): string => article(exhibit(hello.replace('привет', 'hello')), head);

/** The policy that the manual gives under a heading, as a header that allows nothing else. */
function documentedPolicy(form: string, files = 'http://unused'): Record<string, string> {
  const manual = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
  const row = manual.split('\n').find((line) => line.startsWith(`| ${form} `));
  const directives = /`([^`]+)` +\|$/.exec(row!)![1]!.replaceAll('https://example.org', new URL(files).origin);
  return { 'Content-Security-Policy': `default-src 'none'; ${directives}` };
}

async function runAndEdit(page: Page): Promise<void> {
  await press(page, 'Run');
  await expect.poll(() => output(page)).toEqual(['hello']);
  await press(page, 'Edit');
  const numbers = page.locator('.cm-gutters');
  expect(await numbers.evaluate((gutter) => getComputedStyle(gutter).fontSize)).toBe('11px');
}

test('its own origin, under the documented policy', async () => {
  const page = await newPage();
  const errors = watchErrors(page);
  await visit(page, greeting(), { headers: documentedPolicy('Same origin') });
  await runAndEdit(page);
  expect(errors).toEqual([]);
});

test('another origin with CORS, under the documented policy', async () => {
  const page = await newPage();
  const errors = watchErrors(page);
  const { url, requests } = await tempHost({ headers: cors });
  await visit(page, greeting(scriptFrom(url)), { headers: documentedPolicy('Another origin, with CORS', url) });
  await runAndEdit(page);
  expect([errors, requests.filter((path) => path.includes('relay'))]).toEqual([[], []]);
});

test('another origin with no headers at all, with no policy and under the documented one', async () => {
  const page = await newPage();
  const { url } = await tempHost();
  for (const headers of [{}, documentedPolicy('Another origin, without CORS', url)]) {
    await visit(page, greeting(scriptFrom(url)), { headers });
    await runAndEdit(page);
  }
});

test('a nonce is passed on to the player', async () => {
  const page = await newPage();
  const headers = { 'Content-Security-Policy': "script-src 'nonce-abc' 'wasm-unsafe-eval'; worker-src 'self'" };
  await visit(page, greeting('<script src="embed.js" nonce="abc" defer></script>'), { headers });
  await runAndEdit(page);
});

test('the iframe form runs in a page that allows no scripts, and fits its frame to a page that does', async () => {
  const page = await newPage();
  const { url } = await tempHost();
  const snippet = (await frameSnippet(program(hello), url, 700)).replace(
    '" title',
    '&amp;lang=ru&amp;theme=dark" title',
  );
  const frame = page.frameLocator('iframe');
  const sandbox = 'allow-scripts allow-same-origin allow-popups';
  await visit(page, article(snippet.replace('<iframe', `<iframe sandbox="${sandbox}"`), ''), {
    headers: documentedPolicy('Iframe', url),
  });
  await press(frame, 'Запустить');
  await expect.poll(() => output(frame)).toEqual(['привет']);
  expect(await themeOf(frame)).toBe('dark');

  await visit(page, article(snippet, scriptFrom(url)));
  const height = async (): Promise<number> => (await page.locator('iframe').boundingBox())!.height;
  await expect.poll(height).toBeLessThan(60);
  await press(frame, 'Запустить');
  await frame.locator('.loop').waitFor();
  await expect
    .poll(async () => (await height()) - (await frame.locator('.player').boundingBox())!.height)
    .toBeCloseTo(0.5, -0.3);

  await page.goto(`${url}embed.html#v=1&code=cut`);
  expect(await page.getByRole('alert').textContent()).toContain('damaged');
});

test.each(['puzzle', 'starved-pool', 'blocked-server'])('"Copy embed code" gives working forms of %s', async (name) => {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  const { url } = await tempHost();
  const link = { ...example(name), settings: { node: 22, poolSize: 2 } };
  await show(page, url, link);
  const printed = await output(page);
  await press(page, 'More');
  await press(page, 'Copy embed code');
  const copied: string[] = [];
  for (const snippet of await page.locator('.snippet').all()) {
    await press(snippet, 'Copy');
    await snippet.getByText('Copied').waitFor();
    copied.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  expect(copied[0]).not.toMatch(/\n\s*\n/);
  await visit(page, article(copied[0]!, ''));
  expect(await sources(page)).toEqual([link.source.trimEnd()]);
  expect(await page.locator('loop-scope').getAttribute('pool-size')).toBe('2');

  await visit(page, article(copied[1]!, ''));
  const frame = page.frameLocator('iframe');
  await press(frame, 'Run');
  await expect.poll(() => output(frame)).toEqual(printed);
  const spare = await frame.locator('main').evaluate((main) => innerHeight - main.clientHeight);
  expect(spare).toBeGreaterThanOrEqual(0);
  expect(spare).toBeLessThan(130);
});

test('a program cannot see the page, its storage or the network, and its text stays text', async () => {
  const page = await newPage();
  const other = await tempHost({ headers: cors });
  const source = `const names = ['window', 'document', 'localStorage', 'indexedDB', 'caches', 'XMLHttpRequest', 'importScripts', 'postMessage'];
console.log(names.filter((name) => name in Function('return this')()));
console.log('<b id="bold">text</b>');
fetch('${other.url}').then(() => console.log('reached'), () => console.log('refused'));`;
  await visit(page, article(exhibit(source)));
  await press(page, 'Run');
  await expect.poll(() => output(page)).toEqual(['[]', '<b id="bold">text</b>', 'refused']);
  expect([other.requests, await page.locator('#bold').count()]).toEqual([[], 0]);
});

test.each([
  ['player', 'The player could not be loaded', 'Run'],
  ['engine', 'The engine could not be downloaded', 'Try again'],
])('when the %s will not load, the code stays, the reader is told, and a retry works', async (part, message, retry) => {
  const page = await newPage();
  let isDown = true;
  await visit(page, greeting(), {
    intercept: (request, response) =>
      isDown && request.url!.includes(`assets/${part}-`) && Boolean(response.writeHead(503).end()),
  });
  await press(page, 'Run');
  await page.getByText(message).waitFor();
  expect(await page.locator('pre:visible, .listing').textContent()).toContain('setImmediate');
  isDown = false;
  await press(page, retry);
  await expect.poll(() => output(page)).toEqual(['hello']);
});

test.each([
  ['WebAssembly', "script-src 'self'"],
  ['workers', "worker-src 'none'"],
])('a policy against %s is named as the cause', async (_, policy) => {
  const page = await newPage();
  await visit(page, greeting(), { headers: { 'Content-Security-Policy': policy } });
  await press(page, 'Run');
  expect(await page.locator('.failure').textContent()).toContain('security policy');
});

test('a policy that leaves no way to an engine on another origin is named as the cause', async () => {
  const page = await newPage();
  const { url } = await tempHost();
  const headers = { 'Content-Security-Policy': `default-src 'none'; script-src ${new URL(url).origin}` };
  await visit(page, greeting(scriptFrom(url)), { headers });
  await press(page, 'Run');
  expect(await page.locator('.failure').textContent()).toContain('security policy');
});
