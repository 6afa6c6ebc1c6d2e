// What to call tasks, places and handles.
import { catalogues, type Key, type Words } from '../i18n/words';
import { frameOf, originOf, type Recording, type Task } from '../playback/recording';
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
  const { api = event.name ?? queue, op } = event;
  return op && !api.endsWith(op) ? `${api}: ${op}` : api;
}

// A task's name is that of its function, the start of its source, or the engine's words for Node's own work.
const FUNCTION_NAME = /^[\p{ID_Start}$_#][\p{ID_Continue}$.]*$/u;
const SOURCE_HEAD = /^(async\s*)?(function\b[^(]*\([^)]*\)|\([^)]*\)\s*=>|[\w$]+\s*=>)\s*\{?\s*/;

/** A few characters that tell a task from its neighbours in a queue. */
export function shortName(words: Words, task: Task): string {
  const { name } = task.scheduled.event;
  if (task.queue === 'main') return words.say('phase.main');
  if (!name) return apiName(task);
  const gist =
    name
      .replace(SOURCE_HEAD, '')
      .replace(/^console\./, '')
      .replace(/;?\s*\}$/, '') || name;
  if (task.queue === 'pool') return `${apiName(task).replace(/^\w+\./, '')} → ${gist}`;
  return task.scheduled.event.api === 'await' ? `${gist}: await` : gist;
}

/** A task as a noun phrase. With `asJob`, the work in the pool is meant, not its callback. */
export function taskName({ recording, words }: Narrator, task: Task | undefined, asJob = false): string {
  if (!task) return words.say('task.unknown');
  const { queue, scheduled, started, firstCall } = task;
  // Where Node's own work leads to a listener, that listener is what the learner knows it by.
  const listener = !asJob && isNodes(task) && frameOf(recording, started?.event.frame ?? firstCall?.event.frame);
  const api = queue === 'poll' ? queue : (scheduled.event.api ?? queue);
  const noun = listener
    ? words.say(listener.name ? 'task.named' : 'task.callback', { api, name: listener.name ?? '' })
    : nounOf(words, task, asJob);
  const origin = listener || (queue !== 'main' && originOf(recording, task));
  return origin ? words.say('task.from', { task: noun, place: placeName(words, origin) }) : noun;
}

function isNodes({ scheduled: { event } }: Task): boolean {
  const { name = '', op, hidden } = event;
  return Boolean(hidden || (!FUNCTION_NAME.test(name) && !SOURCE_HEAD.test(name) && (op || name)));
}

function nounOf({ say }: Words, task: Task, asJob: boolean): string {
  const { queue } = task;
  const { api = queue, name = '', hidden } = task.scheduled.event;
  if (queue === 'main') return say('task.main');
  if (queue === 'process') return say('task.process', { api });
  if (queue === 'pool' && asJob) return say('task.job', { api: apiName(task) });
  if (queue === 'microtask' && hidden) return say('task.hiddenJob');
  if (api === 'await') return say('task.await');
  if (FUNCTION_NAME.test(name) && !hidden) return say('task.named', { api, name });
  return isNodes(task) ? say('task.internal', { api: name || apiName(task) }) : say('task.callback', { api });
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
