import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../build/context';
import { sayStep } from '../src/explain/phrases';
import { wordsFor } from '../src/i18n/words';
import { hostDist, launchBrowser, nativeTrace } from './harness';
import { blankPage, openModule } from './module-page';

let browser, host, page;
beforeAll(async () => {
  [browser, host] = await Promise.all([launchBrowser(), hostDist({ pages: blankPage })]);
  page = await openModule(browser, host.url);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

function casesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.[cm]?[jt]s$/.test(file))
    .sort()
    .flatMap((file) =>
      [undefined, 10, 18, 20, 22, 26].flatMap((node) => {
        const stem = join(folder, file).replace(/\.\w+$/, node ? `.node${node}` : '');
        const stdout = read(`${stem}.out`);
        const orders = stdout === undefined ? JSON.parse(read(`${stem}.outs`) ?? '[]').map((o) => o.stdout) : [stdout];
        const name = node ? `${file} on Node ${node}` : file;
        return orders.length ? [[name, join(folder, file), node, orders, Number(read(`${stem}.exit`) ?? 0)]] : [];
      }),
    );
}

/** The words in a trace's tasks that are neither the program's own nor in the catalogues. */
function untranslated({ events, program }) {
  const [source, words] = [program.source.replace(/\s+/g, ' '), wordsFor('en')];
  const names = events.flatMap(({ kind, api = '', op = '', name = '' }) =>
    kind === 'schedule' ? [api, op, name] : [],
  );
  // TypeScript is rewritten, and a Worker's code may come from a string, so not all code is in the source as it ran.
  const isCode = (name) =>
    !name.includes(' ') || /=>|^(async )?function\b/.test(name) || source.includes(name.replace(/…$/, ''));
  return [...new Set(names)].filter((name) => !isCode(name) && !sayStep(words, name));
}

describe.each(['conformance', 'cases'])('%s', (corpus) => {
  test.each(casesIn(join(root, 'engine/testdata', corpus)))('%s', async (_name, path, node, orders, exitCode) => {
    const [filename, source] = [basename(path), read(path)];
    const [json, native] = await Promise.all([
      page.evaluate(
        (args) => loopscope.run(...args).then(JSON.stringify),
        [source, { filename, node, timeLimit: 100_000 }],
      ),
      nativeTrace(filename, source, node ? ['--node', String(node)] : []),
    ]);
    const result = JSON.parse(json);
    expect(result.stdout).toBe(orders.includes(result.stdout) ? result.stdout : orders[0]);
    expect(result.exitCode).toBe(exitCode);
    expect(result.trace).toEqual(native);
    expect(untranslated(native)).toEqual([]);
  });
});
