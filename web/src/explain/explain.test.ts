import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lateTimer, traceOf } from '../../test/sample-trace';
import { catalogues, pickLanguage, plain, wordsFor } from '../i18n/words';
import { indexTrace } from '../playback/indexer';
import { causesOf } from './causes';
import { endSentence } from './ending';
import { stepSentence } from './sentence';

const english = { recording: indexTrace(lateTimer), words: wordsFor('en') };

test('a late timer names what held the thread', () => {
  expect(plain(stepSentence(english, 18))).toBe(
    'The setTimeout callback from line 1 runs. The timer was due at 100 ms, ' +
      'but the fs.readFile callback onRead from line 9 held the thread until 105 ms.',
  );
});

test('a chain of causes goes from the printer back to the main script', () => {
  expect(causesOf(english, 14).map(({ text, step }) => [plain(text), step])).toEqual([
    ['Printed at 95 ms by the fs.readFile callback onRead from line 9.', 14],
    ['Its job ended in the pool, and the poll phase collects the results.', 13],
    ['The fs.readFile job from line 9 was queued at 0 ms by the main script.', 4],
  ]);
});

test.each([
  ['en', 'Stopped: the nextTick queue never emptied (line 4). So the timer callback from line 2 never ran.'],
  [
    'ru',
    'Остановлено: очередь nextTick так и не опустела (строка 4). Поэтому колбэк таймера (строка 2) так и не выполнился.',
  ],
  ['zh', '已停止：nextTick 队列始终没有清空（第 4 行）。因此第 2 行的定时器回调始终没有执行。'],
])('a stop reason is worded in %s', (language, sentence) => {
  const starved = { queue: 'timer', at: { line: 2 } };
  const trace = traceOf([], { reason: 'limit', limit: 'steps', runaway: 'tick-queue', at: { line: 4 }, starved });
  expect(plain(endSentence(wordsFor(language), trace))).toBe(sentence);
});

test.each(['ru', 'zh'])('the %s catalogue has every key, with the same values and balanced code marks', (language) => {
  const shape = (catalogue) =>
    Object.entries(catalogue).map(([key, text]) => [
      key,
      [...new Set(text.match(/\{\w+\}/g))].sort(),
      text.split('`').length % 2,
    ]);
  expect(shape(catalogues[language]).sort()).toEqual(shape(catalogues.en).sort());
});

test.each([
  ['Phase', 'enter'],
  ['Queue', 'queued'],
  ['Queue', 'rule'],
  ['Why', 'wait'],
  ['State', 'state'],
  ['Limit', 'limit'],
  ['Runaway', 'runaway'],
])('every %s of the engine has a message under "%s"', (type, prefix) => {
  const go = ['event', 'trace']
    .map((file) => readFileSync(new URL(`../../../engine/trace/${file}.go`, import.meta.url)))
    .join('');
  const keys = [...go.matchAll(new RegExp(` ${type} += "(.+)"`, 'g'))].map(([, value]) => `${prefix}.${value}`);
  expect(keys.length).toBeGreaterThan(3);
  expect(keys.filter((key) => !(key in catalogues.en))).toEqual([]);
});

test('a kind of event from a later release is named', () => {
  const recording = indexTrace(traceOf([{ kind: 'novel', time: 0 }]));
  expect(plain(stepSentence({ ...english, recording }, 1))).toContain('novel');
});

test('the first language that has a catalogue is picked', () => {
  expect([['de', 'zh-Hant-TW', 'en'], ['RU'], ['constructor'], []].map(pickLanguage)).toEqual(['zh', 'ru', 'en', 'en']);
});
