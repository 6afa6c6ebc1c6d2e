import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root } from '../../build/context';
import { traceOf } from '../../test/sample-trace';
import { catalogues, plain, wordsFor } from '../i18n/words';
import { indexTrace } from '../playback/indexer';
import { LoopscopeError } from '../runner/api';
import { failureSentence } from './ending';
import { shortName } from './names';
import { sayPhrase, sayStep } from './phrases';
import { stepSentence } from './sentence';

const files = ['engine', 'web/src/embed'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => /\.(go|[jt]s)$/.test(file) && !/testdata|[._]test\.|\.d\.ts/.test(file))
    .map((file) => join(folder, file)),
);

/** The lines of code that hand text to the page: the files to look in, and what marks such a line. */
const sources = {
  own: [
    [/lib\/.*js$/, /\b(nextTick|tick|backgroundTimer|resolveHost|new Timeout|new Immediate)\(|\bapi(:| =) /],
    [/node\/.*go$/, /\bLabel\{|\bop: /],
    [/binding\/sockets.go$/, /return /],
  ],
  peer: [[/go$/, /[lL]abel\.Name = /]],
  lacks: [[/node\//, /\b[rR]efuse\(/]],
  valid: [
    [/engine\/(options|comment|engine).go$/, /\bvalid = |Valid: /],
    [/engine\/comment.go$/, /return ("|fmt\.Sprintf)/],
    [/player\/options.ts$/, /throw refuse\(/],
  ],
};

function linesOf(group) {
  return sources[group].flatMap(([where, mark]) =>
    files
      .filter((file) => where.test(file))
      .flatMap((file) => readFileSync(join(root, file), 'utf8').split('\n'))
      .filter((line) => mark.test(line) && !/^\s*(\/[/*]|\*)/.test(line)),
  );
}

/** The strings of a line, with "7" for each part that is computed. */
function stringsIn(line) {
  const joined = line
    .replace(/\$\{[^}]*\}|%[ds]|" \+ \w+ \+ "/g, '7')
    .replace(/\bModelClock \+ "/, '"model')
    .replace(/" \+ /g, '7" ');
  return [...joined.matchAll(/(["'`])(.*?)\1/g)].map(([, , text]) => text);
}

// "Class: step" alone adds no words, and nor does a list of names.
const isProse = (text) => /[a-z]:? \S/i.test(text) && !/^[\w-]+(, [\w-]+)+$/.test(text);
const proseOf = (group) => [...new Set(linesOf(group).flatMap(stringsIn).filter(isProse))];
const say = (words, group, text) => (group === 'own' ? sayStep(words, text) : sayPhrase(words, group, text));

describe.each(Object.keys(sources))('the engine’s phrases under "%s"', (group) => {
  const phrases = proseOf(group);

  test('each has a message, which in English is the phrase itself', () => {
    const english = wordsFor('en');
    expect(phrases.map((text) => plain(say(english, group, text) ?? 'no message'))).toEqual(phrases);
  });

  // This also shows that the search of the source misses none of the known ones.
  test('each message is used', () => {
    const used = new Set();
    for (const text of phrases) say({ say: (key) => (used.add(key), key) }, group, text);
    expect(Object.keys(catalogues.en).filter((key) => key.startsWith(`${group}.`) && !used.has(key))).toEqual([]);
  });

  test.each([
    ['ru', /\p{Script=Cyrillic}/u],
    ['zh', /\p{Script=Han}/u],
  ])('each is worded in %s', (language, letter) => {
    expect(phrases.filter((text) => !letter.test(say(wordsFor(language), group, text)))).toEqual([]);
  });
});

test('a step that the engine names in one word is named after a function, since one word is never translated', () => {
  const label = /(?:[tT]ick\(|backgroundTimer\(|resolveHost\([^,]+, |outcomeName\(|[nN]ame: )['"](\S+)['"]/;
  const names = linesOf('own').flatMap((line) => label.exec(line)?.[1] ?? []);
  expect(new Set(names)).toEqual(new Set(['callbackify', 'resolve']));
});

function narratorOf(language, event, frames = []) {
  const recording = indexTrace({ ...traceOf([{ time: 0, ...event }]), frames });
  return { recording, words: wordsFor(language) };
}
const tick = (name) => ({ kind: 'schedule', task: 1, queue: 'tick', api: 'nextTick', name });
const chipOf = (narrator) => shortName(narrator, narrator.recording.tasks.get(1));

test.each([
  ['en', tick("Socket: emit 'close'"), "Node’s own step “Socket: emit 'close'” joins the nextTick queue."],
  ['ru', tick("Socket: emit 'close'"), "Внутренний шаг Node «Socket: событие 'close'» встаёт в очередь nextTick."],
  ['zh', tick('Счётчик: start reading'), 'Node 内部步骤“Счётчик：开始读取”进入 nextTick 队列。'],
  ['ru', tick('polish the socket'), 'Внутренний шаг Node polish the socket встаёт в очередь nextTick.'],
  [
    'zh',
    { kind: 'handle', handle: 1, api: 'tcp', name: 'from :40002', state: 'closed' },
    '来自 :40002 的套接字现在的状态：已关闭。',
  ],
  [
    'ru',
    { kind: 'refusal', name: "the module 'tls'" },
    "Программе нужно то, что есть в Node, но не моделируется в Loopscope: модуль 'tls'.",
  ],
  ['zh', { kind: 'refusal', name: 'Intl' }, '程序使用了 Node 支持但 Loopscope 没有模拟的功能：Intl。'],
])('in %s, %j is worded', (language, event, sentence) => {
  expect(plain(stepSentence(narratorOf(language, event), 1))).toBe(sentence);
});

test('the learner’s own names are left alone', () => {
  const method = 'start reading';
  expect(chipOf(narratorOf('ru', tick(method)))).toBe('начало чтения');
  expect(chipOf(narratorOf('ru', tick(method), [{ line: 1, name: method }]))).toBe(method);
  expect(chipOf(narratorOf('ru', tick('()=>typeof callback')))).toBe('typeof callback');
  expect(chipOf(narratorOf('ru', { ...tick('call me.mjs'), api: 'import' }))).toBe('call me.mjs');
  const pipe = { kind: 'handle', handle: 1, api: 'pipe', name: 'to :80' };
  expect(plain(stepSentence(narratorOf('ru', pipe), 1))).toContain('to :80');
});

test('what an option takes is worded', () => {
  const error = new LoopscopeError('option', '', { option: 'mode', value: 'guess', valid: 'run, edit or predict' });
  expect(plain(failureSentence(wordsFor('ru'), error))).toContain('Допустимо: run, edit или predict.');
});
