// What to call tasks, places and handles.
import { catalogues, type Key, type Words } from '../i18n/words';
import { originOf, type Recording, type Task } from '../playback/recording';
import type { Place, TraceEvent } from '../trace/types';

/** A recording, and the language to describe it in. */
export interface Narrator {
  recording: Recording;
  words: Words;
}

export function isKey(key: string): key is Key {
  return Object.hasOwn(catalogues.en, key);
}

export function placeName(words: Words, { file, line }: Place): string {
  return words.say(file ? 'place.file' : 'place.line', { file: file ?? '', line: String(line) });
}

/** The call that made a task, with the step of it: "fs.readFile: open". */
export function apiName({ scheduled: { event }, queue }: Task): string {
  return [event.api ?? event.name ?? queue, event.op].filter(Boolean).join(': ');
}

/** A task as a noun phrase. With `asJob`, the work in the pool is meant, not its callback. */
export function taskName({ recording, words }: Narrator, task: Task | undefined, asJob = false): string {
  if (!task) return words.say('task.unknown');
  const noun = words.say(nounOf(task, asJob), { api: apiName(task), name: task.scheduled.event.name ?? '' });
  const origin = task.queue === 'main' ? undefined : originOf(recording, task);
  return origin ? words.say('task.from', { task: noun, place: placeName(words, origin) }) : noun;
}

// Otherwise the name is the start of the callback's source, which is too long for a sentence.
const FUNCTION_NAME = /^[\p{ID_Start}$_][\p{ID_Continue}$.]*$/u;

function nounOf({ queue, scheduled: { event } }: Task, asJob: boolean): Key {
  if (queue === 'main') return 'task.main';
  if (queue === 'process') return 'task.process';
  if (queue === 'pool' && asJob) return 'task.job';
  if (event.hidden) return queue === 'microtask' ? 'task.hiddenJob' : 'task.internal';
  if (event.api === 'await') return 'task.await';
  return event.api && FUNCTION_NAME.test(event.name ?? '') ? 'task.named' : 'task.callback';
}

export function handleType(words: Words, { api = '' }: TraceEvent): string {
  const key = `handle.${api}`;
  return isKey(key) ? words.say(key) : api;
}

export function handleName(words: Words, event: TraceEvent): string {
  return words.say('handle.subject', { type: handleType(words, event), name: event.name ?? `#${event.handle}` });
}

export function capitalise(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function joinSentences(words: Words, ...sentences: (string | false | undefined)[]): string {
  return sentences
    .filter((sentence): sentence is string => Boolean(sentence))
    .reduce((first, second) => words.say('sentence.join', { first, second }));
}
