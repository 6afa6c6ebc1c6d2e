// Making a site's own code blocks live, and keeping up when the site navigates without loading a page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { dist } from '../build/context';
import { markups } from './embed-markup';
import { article, exhibit, output, sources, useBrowser, visit, watchErrors } from './embed-page';

const newPage = useBrowser();

const awkward = '// @loopscope\nconst text = `a < b && c\n\n\t  d  \n12\n`;\n\n\nconsole.log(text);';
const printing = (word: string): string => `// @loopscope\n\nconsole.log('${word}');`;
const twoFrames = (page: Page): Promise<unknown> =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

test.each(Object.entries(markups))('reads %s exactly, and only what is marked JavaScript', async (_, markup) => {
  const page = await newPage();
  const others = [markup('console.log("// @loopscope");', 'js'), markup(awkward, 'markdown')];
  await visit(page, article([markup(awkward, 'js'), ...others].join('')));
  expect(await sources(page)).toEqual([awkward]);
});

test('a selector makes unmarked blocks live, and a wrong one is named', async () => {
  const page = await newPage();
  const body = `<article>${markups.vitepress('a();', 'js')}${markups.plain('ls', 'sh')}${markups.quartz('b();', 'ts')}</article>
    ${markups.plain('outside();', 'js')}${markups.plain(awkward, 'js')}`;
  await visit(
    page,
    article(body, '<script src="embed.js" data-selector="article pre, .none" data-mode="predict"></script>'),
  );
  await expect.poll(async () => (await sources(page)).toSorted()).toEqual([awkward, 'a();', 'b();']);
  expect(await page.locator('.launch').first().textContent()).toBe('Predict');

  const errors = watchErrors(page);
  await visit(page, article(body, '<script src="embed.js" data-selector="pre >>> ?" defer></script>'));
  expect(await sources(page)).toEqual([awkward]);
  expect(errors).toEqual([expect.stringContaining('data-selector cannot be "pre >>> ?"')]);
});

test('ten examples cost under 30 kB before a click, and move nothing', async () => {
  const page = await newPage();
  const blocks = [...Object.values(markups).map((markup) => markup(awkward, 'js')), exhibit(awkward)];
  const style =
    '<style>main > pre { padding: 1em } p + pre, p + figure { margin-top: 3em } figure pre { margin: 0 }</style>';
  const { requests } = await visit(page, article(blocks.map((block) => `<p>Text</p>${block}`).join(''), style));
  const boxes = (): Promise<string> =>
    page.evaluate(() =>
      JSON.stringify([...document.querySelectorAll('main, p, pre')].map((each) => each.getBoundingClientRect())),
    );
  const before = await boxes();
  await page.addScriptTag({ url: 'embed.js' });
  await page.waitForLoadState('networkidle');
  expect(await page.locator('.launch:visible').count()).toBe(10);
  expect(await boxes()).toBe(before);

  const ours = requests.filter((path) => !/article\.html|favicon/.test(path));
  expect(ours).toEqual(['/some/path/embed.js']);
  expect(gzipSync(readFileSync(join(dist, 'embed.js'))).length).toBeLessThan(30_000);
});

test("Quartz's navigation: the body is patched in place, the head is replaced, and scripts run again", async () => {
  const page = await newPage();
  const errors = watchErrors(page);
  const body = (word: string): string => markups.quartz(printing(word), 'js') + exhibit(printing(`${word} too`));
  await visit(page, article(body('one')));

  const navigate = (html: string): Promise<void> =>
    page.evaluate((next) => {
      function morph(from: Node, to: Node): void {
        if (from.nodeName !== to.nodeName) return void from.parentNode!.replaceChild(to.cloneNode(true), from);
        if (from instanceof Text) return void (from.data = to.textContent!);
        if (from instanceof Element && to instanceof Element) {
          for (const name of from.getAttributeNames()) from.removeAttribute(name);
          for (const { name, value } of to.attributes) from.setAttribute(name, value);
        }
        const children = [...from.childNodes];
        for (const extra of children.slice(to.childNodes.length)) extra.remove();
        to.childNodes.forEach((child, at) =>
          children[at] ? morph(children[at], child) : from.appendChild(child.cloneNode(true)),
        );
      }
      morph(document.body, new DOMParser().parseFromString(next, 'text/html').body);
      document.head.replaceChildren(Object.assign(document.createElement('script'), { src: 'embed.js' }));
      document.dispatchEvent(new CustomEvent('nav'));
    }, html);

  for (const word of ['one', 'two', 'three']) {
    await navigate(article(body(word)));
    await expect.poll(() => sources(page)).toEqual([printing(word), printing(`${word} too`)]);
    expect([await page.locator('.player').count(), await page.locator('pre:visible').count()]).toEqual([0, 2]);
    for (const launch of await page.locator('.launch').all()) await launch.click();
    await expect.poll(() => output(page)).toEqual([word, `${word} too`]);
    expect(await page.locator('pre:visible').count()).toBe(0);
  }
  await navigate(article(markups.quartz('unmarked();', 'js')));
  await expect.poll(() => sources(page)).toEqual([]);
  expect([page.workers().length, errors]).toEqual([1, []]);
});

test("Docusaurus's hydration and navigation: its nodes are untouched, and ours are let go with them", async () => {
  const page = await newPage();
  const block = (word: string): string => markups.docusaurus(printing(word), 'js');
  await visit(page, article(block('one')));
  await page.locator('.launch').click();
  await expect.poll(() => output(page)).toEqual(['one']);
  expect(await page.locator('main').innerHTML()).toBe(block('one'));

  // Once hydrated, it draws each block anew. A reader may have been quicker.
  await page.locator('main').evaluate((main, html) => (main.innerHTML = html), block('one'));
  await expect.poll(() => output(page)).toEqual(['one']);

  // React keeps a component's outer element when another article has a block in the same place.
  await page.locator('.codeBlockContent').evaluate((content, html) => {
    content.replaceWith(new DOMParser().parseFromString(html, 'text/html').querySelector('.codeBlockContent')!);
  }, block('two'));
  await expect.poll(() => sources(page)).toEqual([printing('two')]);
  await page.locator('.launch').click();
  await expect.poll(() => output(page)).toEqual(['two']);

  await page.evaluate('window.left = []');
  const hang = '// @loopscope\n/^(a+)+\\1b$/.test("a".repeat(64));';
  for (const html of [block('three'), markups.docusaurus(hang, 'js'), block('four')]) {
    await page.evaluate(`left.push(new WeakRef(document.querySelector('main').firstChild));
      document.querySelector('main').innerHTML = ${JSON.stringify(html)}`);
    await twoFrames(page);
    await page.evaluate(`document.querySelector('main').firstChild.shadowRoot.firstChild.open()`);
  }
  await expect.poll(() => output(page), { timeout: 15_000 }).toEqual(['four']);
  // The first was clicked, and the browser holds on to that.
  await expect
    .poll(async () => (await page.requestGC(), page.evaluate('left.slice(1).filter((each) => each.deref()).length')))
    .toBe(0);
});
