import type { Words } from '../i18n/words';
import { LoopscopeError } from '../runner/api';
import type { End, Queue, Trace } from '../trace/types';
import { isKey, joinSentences, placeName } from './names';
import { sayPhrase } from './phrases';

const queueApis: Partial<Record<Queue, string>> = { tick: 'nextTick', microtask: 'Promise', immediate: 'setImmediate' };

/** Why a run ended, from the structured fields of its End. */
export function endSentence(words: Words, { end, dropped }: Trace): string {
  const key = endKey(end);
  const at = end.at ? words.say('end.at', { place: placeName(words, end.at) }) : '';
  const { starved } = end;
  return joinSentences(
    words,
    isKey(key) ? words.say(key, { at, code: String(end.exitCode) }) : (end.message ?? key),
    starved &&
      words.say('end.starved', {
        callback: callbackIn(words, starved.queue),
        place: placeName(words, starved.at),
      }),
    Boolean(dropped) && words.say('end.dropped', { count: dropped ?? 0 }),
  );
}

function callbackIn({ say }: Words, queue: Queue): string {
  const api = queueApis[queue];
  return api ? say('task.callback', { api }) : say(queue === 'timer' ? 'end.starvedTimer' : 'end.starvedIo');
}

function endKey({ reason, limit, runaway }: End): string {
  if (reason !== 'limit') return `end.${reason}`;
  return runaway && limit === 'steps' ? `runaway.${runaway}` : `limit.${limit}`;
}

/** Why a run gave no result. */
export function failureSentence(words: Words, error: unknown): string {
  if (!(error instanceof LoopscopeError)) return words.say('failure.crash');
  if (!error.badOption) return words.say(`failure.${error.kind}`);
  const { option, value, valid, unknown } = error.badOption;
  if (option === 'schedule') return words.say('failure.schedule');
  if (unknown) return words.say('failure.unknownOption', { option, valid });
  return words.say('failure.option', { option, value, valid: sayPhrase(words, 'valid', valid) ?? valid });
}
