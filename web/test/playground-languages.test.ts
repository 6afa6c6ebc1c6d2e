import { expect, test } from 'vitest';
import { usePlayground } from './playground-fixture';
import { example, program } from './playground-page';

const playground = usePlayground();
const { show, texts } = playground;
const speak = (language) => playground.page.locator('.masthead select').selectOption(language);

/** What the sentence, the chips and the timeline say, over every step. */
function everythingSaid() {
  return playground.page.evaluate(async () => {
    const said = new Set();
    const scrubber = document.querySelector('.scrubber input');
    for (let step = 0; step <= Number(scrubber.max); step++) {
      scrubber.value = step;
      scrubber.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise(requestAnimationFrame);
      for (const element of document.querySelectorAll('.sentence, .chip-name, .chip, .span')) {
        for (const text of element.title.split('\n')) said.add(text);
        if (!element.matches('.chip')) said.add(element.textContent);
      }
    }
    return [...said];
  });
}

// The program's own text, an HTTP status line, and libuv's names for two phases.
const QUOTED = /answered \/|HTTP\/1.1 200 OK|idle, prepare/g;
const TWO_ENGLISH_WORDS = /\b[a-z]+:? [:']?[a-z\d]+\b(?!\.)/;

test.each([
  ['ru', ["событие 'close' (ServerResponse)", 'поиск медленных запросов', 'сокет от :40002']],
  ['zh', ["触发 'close'（ServerResponse）", '检查超时请求', '来自 :40002 的套接字']],
])('no step of an HTTP server has English prose in %s', async (language, chips) => {
  await show(example('blocked-server'));
  await speak(language);
  const said = await everythingSaid();
  expect(said).toEqual(expect.arrayContaining(chips));
  expect(said.filter((text) => TWO_ENGLISH_WORDS.test(text.replace(QUOTED, '')))).toEqual([]);
});

test('a function that is named like a step of Node’s keeps its name, even if it never runs', async () => {
  await show(program("setTimeout({ 'start reading'() {} }['start reading'], 5).unref(); console.log('set');"));
  await speak('ru');
  await playground.page.locator('.line').first().click();
  expect(await texts('[data-phase=timers] .chip-name')).toEqual(['start reading']);
});
