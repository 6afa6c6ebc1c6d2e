import { describe, expect, test } from 'vitest';
import { usePlayground } from './playground-fixture';
import { example, program, untilResult } from './playground-page';

const playground = usePlayground();
const { show, text, texts, press, step } = playground;
const locate = (selector, options) => playground.page.locator(selector, options);
const goToLine = (hasText) => locate('.line', { hasText }).first().click();
const key = (name) => playground.page.keyboard.press(name);
const choose = (label, value) => playground.page.getByLabel(label, { exact: true }).selectOption(value);

describe('one step', () => {
  test('shows the stack, the queues, the phases and the lines concerned', async () => {
    await show(example('puzzle'));
    await goToLine('main starts');
    expect(await texts('.stack .frame')).toEqual(['main:2', '(top level):13']);
    expect(await texts('.queue-tick .chip-line')).toEqual([':11']);
    expect(await texts('.queue-microtask .chip-line')).toEqual([':10']);
    expect(await texts('[data-phase=timers] .chip-line')).toEqual([':7']);
    expect(await text('[data-phase=check] .chip-name')).toBe("log('immediate')");
    expect(await text('.alive')).toMatch(/timers: 1.*immediates: 1/);
    expect(await text('.folded')).toMatch(/Thread pool · Workers/);

    await show(example('late-timer'));
    await goToLine('after');
    expect(await locate('.ring [aria-current]').getAttribute('data-phase')).toBe('timers');
    expect(await text('.cm-line.running')).toContain('console.log');
    expect(await text('.cm-line.origin')).toContain('function alarm');
    expect(await text('.clock b')).toMatch(/^14\d(\.\d+)? ms$/);
  });

  test('puts the phases in the order of the chosen Node', async () => {
    const phases = () => locate('.phase').evaluateAll((all) => all.map((phase) => phase.dataset.phase).join(' '));
    await show(example('puzzle'));
    expect(await phases()).toBe('pending idle poll check close timers');
    await untilResult(playground.page, () => choose('Node version', '18'));
    expect(await phases()).toBe('timers pending idle poll check close');
  });

  test('shows hidden promise jobs', async () => {
    await show(example('hidden-jobs'));
    await goToLine('b1');
    expect(await text('.queue-microtask .chip[data-hidden]')).toContain('hidden');
  });

  test('shows the pool with its queue, and why the poller sleeps', async () => {
    await show(example('starved-pool'));
    await key('Home');
    while (!(await text('.sentence')).includes('sleeps')) await key('ArrowRight');
    expect(await texts('.pool-threads .chip')).toHaveLength(4);
    expect(await texts('.pool-queue .chip-line')).toEqual([':5', ':5', ':11']);
    expect(await text('.poller')).toContain('No timer is set');
    await untilResult(playground.page, () => choose('Thread pool size', '2'));
    expect(await texts('.pool .slot')).toHaveLength(2);
  });

  test('shows what the poller watches, and how long each client waited', async () => {
    await show(example('blocked-server'));
    await goToLine('/slow');
    expect(await text('.sentence')).toBe('The poll callback handle from line 6 prints answered /slow.');
    expect(await text('.poller .chip')).toMatch(/server.*3000.*listening/);
    expect((await texts('[data-lane=client] .span')).slice(0, 2)).toEqual([
      expect.stringMatching(/^2\d\d ms/),
      expect.stringMatching(/^1[89]\d ms/),
    ]);
  });

  test('gives a Worker a panel and a lane', async () => {
    await show(example('worker'));
    await goToLine('main is free');
    expect(await text('.workers')).toContain('active');
    expect(await texts('.lane-names .lane')).toEqual(['main thread', 'Worker 1']);
  });

  test('draws only part of a long queue and a long output', async () => {
    await show(program('for (let i = 0; i < 3000; i++) process.nextTick(() => console.log(i))'));
    expect((await texts('.line-text')).at(-1)).toBe('2999');
    expect((await texts('.line')).length).toBeLessThan(40);
    await key('Home');
    await key('o');
    expect(await text('.queue-tick .count')).toBe('2999');
    expect((await texts('.queue-tick .chip')).length).toBeLessThan(13);
    await expect.poll(async () => (await texts('.line-text'))[0]).toBe('0');
  });

  test('keeps the focus on its line while a long output scrolls', async () => {
    await show(program('for (let i = 0; i < 3000; i++) console.log(i)'));
    await key('Home');
    await locate('.line').nth(3).click();
    const firstDrawn = async () => (await texts('.line-text'))[0];
    while ((await firstDrawn()) === '0') await key('o');
    expect(await text('.line:focus .line-text')).toBe('3');
  });
});

describe('a line of output', () => {
  test('leads to its moment and its chain of causes', async () => {
    await show(example('inside-io'));
    await goToLine('immediate');
    expect(await text('.sentence')).toBe('The setImmediate callback from line 5 prints immediate.');
    const causes = await texts('.causes li');
    expect(causes[1]).toContain('The check phase runs');
    expect(causes[2]).toMatch(/queued at .* by the fs.readFile callback onRead from line 3/);
    expect(await texts('.line[data-future] .line-text')).toEqual(['timeout']);
    await locate('.causes button').nth(2).click();
    expect(await text('.sentence')).toContain('will wait for the check phase');
    await playground.page.getByLabel('Hide later lines').check();
    expect(await texts('.line')).toEqual([]);
    await playground.page.getByLabel('Hide later lines').uncheck();
  });

  test('is text, never markup', async () => {
    await show(program('setImmediate(() => console.log("<img src=x><b>$&{task}</b>"))'));
    await goToLine('img');
    expect(await text('.line-text')).toBe('<img src=x><b>$&{task}</b>');
    expect(await text('.sentence')).toContain('<img src=x><b>$&{task}</b>');
    expect(await locate('main img[src=x]').count()).toBe(0);
  });
});

describe('the timeline', () => {
  test('shows blocking and lateness, seeks on a drag, and zooms', async () => {
    await show(example('late-timer'));
    expect(await text('.span.blocking')).toMatch(/^(59|60)(\.\d)? ms/);
    expect(await text('.delay')).toMatch(/^(39|4\d)(\.\d)? ms late$/);

    const { x, y, width } = await locate('.track').boundingBox();
    const { mouse } = playground.page;
    await mouse.move(x + width * 0.3, y + 20);
    await mouse.down();
    expect(await text('.sentence')).toContain('may sleep');
    await mouse.move(x + width * 0.8, y + 20);
    await mouse.up();
    expect(await text('.stack')).toContain('hog');

    const before = await texts('.tick');
    await press('Zoom in');
    expect(await texts('.tick')).not.toEqual(before);
    await press('Show the whole run');
    expect(await texts('.tick')).toEqual(before);
  });
});

describe('the controls', () => {
  test('step by each unit, from buttons and keys', async () => {
    await show({ ...example('puzzle'), step: 0 });
    await press('Step forward');
    await key('ArrowRight');
    expect(await step()).toBe(2);
    await key('o');
    expect(await text('.sentence')).toContain('prints main starts');
    await key('c');
    expect(await text('.sentence')).toMatch(/nextTick callback from line 11 runs/);
    await key('p');
    expect(await text('.sentence')).toContain('enters the check phase');
    await key('Shift+O');
    expect(await text('.sentence')).toContain('prints after await');
    await choose('Step by', 'line');
    await press('Step back');
    expect(await text('.sentence')).toContain('prints then');
    await key('End');
    expect(await text('.sentence')).toContain('exits with code 0');
    await choose('Step by', 'event');
  });

  test('play, pause and change speed', async () => {
    await show(example('puzzle'));
    const last = await step();
    await press('Play');
    await expect.poll(step).toSatisfy((now) => now > 0 && now < last);
    await press('Pause');
    await locate('.sentence').click();
    for (const name of ['+', '+', '+', 'Space']) await key(name);
    expect(await playground.page.getByLabel('Speed').inputValue()).toBe('16');
    await expect.poll(step).toBe(last);
  });

  test('leave keys to the editor while it has the focus', async () => {
    await show({ ...example('puzzle'), step: 3 });
    await locate('.cm-content').press('ArrowRight');
    expect(await step()).toBe(3);
    await locate('.sentence').click();
  });

  test.each([
    ['no-preference', true],
    ['reduce', false],
  ])('with the motion preference %s, moving tasks glide: %s', async (reducedMotion, glides) => {
    await playground.page.emulateMedia({ reducedMotion });
    await show(example('puzzle'));
    await goToLine('script ends');
    const animations = await playground.page.evaluate(async () => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyC', bubbles: true }));
      await Promise.resolve();
      return document.querySelector('.stack .chip').getAnimations().length;
    });
    expect(animations > 0).toBe(glides);
  });
});
