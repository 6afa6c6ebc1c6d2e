import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { binary } from './harness';
import { usePlayground } from './playground-fixture';
import { example, show } from './playground-page';

const playground = usePlayground();
const { press, text, texts } = playground;

function serve() {
  const server = spawn(binary, ['serve', '--addr', '127.0.0.1:0']);
  onTestFinished(() => void server.kill());
  return new Promise((resolve, reject) => {
    const listen = (data) =>
      String(data)
        .match(/http:\/\/[\d.:]+/)
        ?.forEach((url) => resolve(`${url}/`));
    server.stdout.on('data', listen);
    server.stderr.on('data', listen);
    server.on('error', reject).on('exit', reject);
  });
}

test('served by the binary, the page shows whether the native trace agrees', async () => {
  const { page } = playground;
  await show(page, await serve(), example('inside-io'));
  await press('Compare with native');
  await expect.poll(() => text('.verdict')).toMatch(/traces agree, value for value/);
  await press('Close');

  await page.route('**/api/run', async (route) => {
    const json = await (await route.fetch()).json();
    json.trace.events[4].time++;
    await route.fulfill({ json });
  });
  await press('Compare with native');
  await expect.poll(() => text('.verdict')).toBe('The traces part at step 5.');
  expect(await texts('.parting')).toHaveLength(2);
  await press('Close');

  await page.route('**/api/run', (route) => route.fulfill({ status: 503 }));
  await press('Compare with native');
  await expect.poll(() => text('dialog [role=alert]')).toContain('busy');
});
