// What to call tasks, places and handles.
import { catalogues, plain, type Key, type Words } from '../i18n/words';
import { frameOf, originOf, type Recording, type Task } from '../playback/recording';
import type { Place, TraceEvent } from '../trace/types';
import { sayPhrase, sayStep, type StepForm } from './phrases';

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
export function apiName(words: Words, { scheduled: { event }, queue }: Task): string {
  const { api = event.name ?? queue, op } = event;
  const job = `job.${api}`;
  const call = isKey(job) ? words.say(job) : api;
  return op && !api.endsWith(op) ? `${call}: ${op}` : call;
}

// A task's name is that of its function, the start of its source, or the engine's words for Node's own work.
const FUNCTION_NAME = /^[\p{ID_Start}$_#][\p{ID_Continue}$.]*$/u;
const SOURCE_HEAD = /^(async\s*)?(function\b[^(]*\([^)]*\)|\([^)]*\)\s*=>|[\w$]+\s*=>)\s*\{?\s*/;

const functionNames = new WeakMap<Recording, Set<string | undefined>>();

/** A function of the learner's has a frame from when it is scheduled, whether it runs or not. */
function learnersNames(recording: Recording): Set<string | undefined> {
  const names = functionNames.get(recording) ?? new Set(recording.trace.frames.map(({ name }) => name));
  functionNames.set(recording, names);
  return names;
}

/** A task's name in the reader's language, if it is the engine's words for Node's own work. */
function ownStep({ recording, words }: Narrator, task: Task, form?: StepForm): string | undefined {
  const { name = '', api } = task.scheduled.event;
  // An import is named after its file, and a method can have any name.
  const step = api === 'import' ? undefined : sayStep(words, name, form);
  return step && !learnersNames(recording).has(name) ? step : undefined;
}

/** A chip's name for a task in full, if the task has one. */
export function fullName(narrator: Narrator, task: Task): string | undefined {
  const step = ownStep(narrator, task, 'chip.part');
  return step ? plain(step) : task.scheduled.event.name;
}

/** A few characters that tell a task from its neighbours in a queue. */
export function shortName(narrator: Narrator, task: Task): string {
  const { words } = narrator;
  const name = fullName(narrator, task);
  if (task.queue === 'main') return words.say('phase.main');
  if (!name) return apiName(words, task);
  const gist =
    name
      .replace(SOURCE_HEAD, '')
      .replace(/^console\./, '')
      .replace(/;?\s*\}$/, '') || name;
  if (task.queue === 'pool') return `${apiName(words, task).replace(/^\w+\./, '')} → ${gist}`;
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
    : nounOf({ recording, words }, task, asJob);
  const origin = listener || (queue !== 'main' && originOf(recording, task));
  return origin ? words.say('task.from', { task: noun, place: placeName(words, origin) }) : noun;
}

function isNodes({ scheduled: { event } }: Task): boolean {
  const { name = '', op, hidden } = event;
  return Boolean(hidden || (!FUNCTION_NAME.test(name) && !SOURCE_HEAD.test(name) && (op || name)));
}

function nounOf(narrator: Narrator, task: Task, asJob: boolean): string {
  const { words } = narrator;
  const { say } = words;
  const { queue } = task;
  const { api = queue, name = '', hidden } = task.scheduled.event;
  if (queue === 'main') return say('task.main');
  if (queue === 'process') return say('task.process', { api });
  if (queue === 'pool' && asJob) return say('task.job', { api: apiName(words, task) });
  if (queue === 'microtask' && hidden) return say('task.hiddenJob');
  if (api === 'await') return say('task.await');
  if (FUNCTION_NAME.test(name) && !hidden) return say('task.named', { api, name });
  const step = ownStep(narrator, task);
  if (step) return say('task.ownStep', { step });
  return isNodes(task) ? say('task.internal', { api: name || apiName(words, task) }) : say('task.callback', { api });
}

function handleType(words: Words, { api = '' }: TraceEvent): string {
  const key = `handle.${api}`;
  return isKey(key) ? words.say(key) : api;
}

/** A socket by its other end: "socket from :40002". Other handles are named by the learner's paths. */
function connectionName(words: Words, event: TraceEvent): string | undefined {
  const peer = event.api === 'tcp' ? sayPhrase(words, 'peer', event.name ?? '') : undefined;
  return peer && words.say('handle.connection', { type: handleType(words, event), peer });
}

export function handleName(words: Words, event: TraceEvent): string {
  const name = event.name ?? `#${event.handle}`;
  return connectionName(words, event) ?? words.say('handle.subject', { type: handleType(words, event), name });
}

/** A handle as its chip shows it. */
export function handleLabel(words: Words, event: TraceEvent): string {
  return plain(connectionName(words, event) ?? `${handleType(words, event)} ${event.name ?? ''}`);
}

export function capitalise(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function joinSentences(words: Words, ...sentences: (string | false | undefined)[]): string {
  return sentences
    .filter((sentence): sentence is string => Boolean(sentence))
    .reduce((first, second) => words.say('sentence.join', { first, second }));
}
