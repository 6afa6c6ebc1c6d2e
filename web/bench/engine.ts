import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { dist, root } from '../build/context';
import { compileGzipped, wasmExecPath } from '../build/wasm';
import { hostDist } from '../test/harness';
import { blankPage, importModule, openModule } from '../test/module-page';
import { example } from '../test/playground-page';
import { median, report } from './report';

const COLD_STARTS = 7;

async function timed(act: () => unknown): Promise<number> {
  const began = performance.now();
  await act();
  return performance.now() - began;
}

export async function benchWarmRuns(browser: Browser): Promise<void> {
  const core = join(root, 'engine/testdata/conformance/core');
  const host = await hostDist({ pages: blankPage });
  const page = await openModule(browser, host.url);
  const times = { page: [] as number[], node: [] as number[] };
  for (const filename of readdirSync(core).filter((file) => file.endsWith('js'))) {
    const run = (): Promise<number> =>
      page.evaluate(
        async ({ source, options }) => {
          const began = performance.now();
          await loopscope.run(source, options);
          return performance.now() - began;
        },
        { source: readFileSync(join(core, filename), 'utf8'), options: { filename } },
      );
    await run();
    times.page.push(await run());
    // A variable such as NODE_EXTRA_CA_CERTS can triple Node's start-up time, and flatter ours.
    times.node.push(await timed(() => spawnSync(process.execPath, [join(core, filename)], { env: {} })));
  }
  report('A core program in a warm page, median', median(times.page), 'node FILE', median(times.node));
  await Promise.all([page.close(), host.close()]);
}

// The baseline is downloaded, unpacked and started just as the engine is.
const bareWorker = `${readFileSync(wasmExecPath(), 'utf8')}
globalThis.source = '1 + 1';
const go = new Go();
fetch('bare.bin')
  .then(({ body }) => body.pipeThrough(new DecompressionStream('gzip')))
  .then((wasm) => new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } }))
  .then((response) => WebAssembly.instantiateStreaming(response, go.importObject))
  .then(({ instance }) => go.run(instance));`;

export async function benchColdStart(browser: Browser): Promise<void> {
  const bare = compileGzipped('baregoja', './web/bench/baregoja');
  const host = await hostDist({ pages: { ...blankPage, 'bare.js': bareWorker, 'bare.bin': bare } });
  const starts = {
    engine: async (page: Page) => {
      await importModule(page, host.url);
      await page.evaluate((source) => loopscope.run(source).then(({ stdout }) => stdout), example('puzzle').source);
    },
    bare: (page: Page) => page.evaluate('new Promise((done) => { new Worker("bare.js").onmessage = () => done(); })'),
  };
  const times = { engine: [] as number[], bare: [] as number[] };
  for (let round = 0; round < COLD_STARTS; round++) {
    for (const name of ['engine', 'bare'] as const) {
      const page = await browser.newPage();
      await page.goto(`${host.url}blank.html`);
      times[name].push(await timed(() => starts[name](page)));
      await page.close();
    }
  }
  report('First result in a cold page, median', median(times.engine), 'bare goja', median(times.bare));
  const engine = readdirSync(join(dist, 'assets')).find((file) => file.startsWith('engine-'))!;
  report(
    'Download to run JavaScript',
    statSync(join(dist, 'assets', engine)).size / 1e6,
    'bare goja',
    bare.length / 1e6,
    'MB',
  );
  await host.close();
}
