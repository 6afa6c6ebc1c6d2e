// One plain sentence for each step.
import { CODE_MARK, type Words } from '../i18n/words';
import { NOTICEABLE_DELAY } from '../playback/lanes';
import { withoutEndNote } from '../playback/output';
import { eventAt, frameOf, taskOf, type Task } from '../playback/recording';
import { latest } from '../playback/search';
import type { EventKind, Frame, TraceEvent } from '../trace/types';
import { endSentence } from './ending';
import { capitalise, handleName, isKey, joinSentences, placeName, taskName, type Narrator } from './names';
import { sayPhrase } from './phrases';
import { ruleSentence } from './rule';

const LONGEST_QUOTE = 60;

export function stepSentence(narrator: Narrator, step: number): string {
  const { recording, words } = narrator;
  const event = eventAt(recording, step);
  if (!event) return step > 0 ? endSentence(words, recording.trace) : words.say('step.first');
  if (!Object.hasOwn(sentences, event.kind)) return words.say('step.unknown', { kind: event.kind });

  const sentence = capitalise(sentences[event.kind]({ ...narrator, event, step, task: taskOf(recording, event.task) }));
  const namesItsThread = !event.thread || event.kind === 'thread-start' || event.kind === 'thread-end';
  return namesItsThread ? sentence : words.say('step.inWorker', { thread: event.thread ?? 0, sentence });
}

export function waitSentence(words: Words, { why = 'io', duration }: TraceEvent): string {
  if (why === 'timer' && !duration) return words.say('wait.timerDue');
  return words.say(`wait.${why}`, { duration: words.time(duration ?? 0) });
}

interface Step extends Narrator {
  event: TraceEvent;
  step: number;
  task: Task | undefined;
}

const sentences: Record<EventKind, (step: Step) => string> = {
  phase({ words, recording, step, event: { phase = 'main', again } }) {
    const runsCallbacks = phase === 'timers' || phase === 'pending' || phase === 'check' || phase === 'close';
    if (runsCallbacks && recording.quiet[step]) return words.say('enter.empty', { phase: words.say(`phase.${phase}`) });
    return words.say(again ? 'enter.pendingAgain' : `enter.${phase}`);
  },
  schedule: ({ words, event, ...step }) =>
    words.say(`queued.${event.queue ?? 'main'}`, {
      task: taskName({ words, ...step }, step.task, true),
      delay: words.time(event.delay ?? 0),
      due: words.time(event.due ?? 0),
    }),
  cancel: (step) => step.words.say('step.cancel', { task: taskName(step, step.task) }),
  ref(step) {
    const { words, recording, event } = step;
    const handle = latest(recording.handles.get(event.handle ?? 0)?.states ?? [], step.step);
    const subject = handle ? handleName(words, handle.event) : taskName(step, step.task);
    return words.say(event.unref ? 'step.unref' : 'step.ref', { subject });
  },
  start: (step) =>
    joinSentences(
      step.words,
      step.words.say('step.start', { task: taskName(step, step.task) }),
      step.task && ruleSentence(step, step.task),
    ),
  end: (step) => step.words.say(step.event.threw ? 'step.threw' : 'step.end', { task: taskName(step, step.task) }),
  call({ words, recording, event, task }) {
    const frame: Frame = frameOf(recording, event.frame) ?? { line: 0 };
    if (task?.queue === 'main' && !frame.name && !frame.parent) return words.say('step.callTop');
    return frame.name
      ? words.say('step.call', { name: frame.name })
      : words.say('step.callAnonymous', { place: placeName(words, frame) });
  },
  busy: ({ words, event: { api = 'loop', duration = 0 } }) =>
    words.say(api === 'loop' ? 'step.busyLoop' : 'step.busy', { api, duration: words.time(duration) }),
  output(step) {
    const { trace } = step.recording;
    if (step.event.text && !withoutEndNote(step.event.text, trace.end)) return endSentence(step.words, trace);
    const whole = (step.event.text ?? '').trim();
    const [start = ''] = whole.slice(0, LONGEST_QUOTE).split('\n');
    const text = start.length < whole.length ? `${start}…` : start || '↵';
    return step.words.say(step.task ? 'step.output' : 'step.outputByNode', { task: taskName(step, step.task), text });
  },
  wait: ({ words, event }) => waitSentence(words, event),
  wake: ({ words, event: { count = 0, time } }) =>
    words.say(count ? 'step.wake' : 'step.wakeEmpty', { count, time: words.time(time) }),
  pool: ({ words, event }) => words.say('step.pool', { count: event.count ?? 0 }),
  'job-start'(step) {
    const { words, event, task } = step;
    const waited = event.time - (task?.scheduled.event.time ?? event.time);
    return words.say(waited < NOTICEABLE_DELAY ? 'step.jobStart' : 'step.jobStartLate', {
      lane: event.lane ?? 0,
      task: taskName(step, task, true),
      duration: words.time(waited),
    });
  },
  'job-end': (step) =>
    step.words.say('step.jobEnd', { lane: step.event.lane ?? 0, task: taskName(step, step.task, true) }),
  handle: ({ words, event }) =>
    words.say('step.handle', { subject: handleName(words, event), state: words.say(`state.${event.state ?? 'idle'}`) }),
  'thread-start': ({ words, event }) => words.say('step.threadStart', { thread: event.thread ?? 0 }),
  'thread-end': ({ words, event }) =>
    words.say('step.threadEnd', { thread: event.thread ?? 0, code: event.count ?? 0 }),
  client: ({ words, event: { state, count = 0, name = '', text = '—', duration = 0 } }) =>
    words.say(state === 'closed' ? 'step.clientEnd' : 'step.clientStart', {
      client: count,
      name,
      text,
      duration: words.time(duration),
    }),
  refusal: ({ words, event: { name = '' } }) =>
    words.say('step.refusal', { feature: sayPhrase(words, 'lacks', name) ?? CODE_MARK + name + CODE_MARK }),
  race(step) {
    const key = `race.${step.event.api}`;
    return step.words.say(isKey(key) && step.task ? key : 'race.other', {
      task: taskName(step, step.task, true),
      duration: step.words.time(step.event.duration ?? 0),
    });
  },
};
