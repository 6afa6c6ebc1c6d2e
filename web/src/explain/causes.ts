import { eventAt, taskOf, type Task } from '../playback/recording';
import type { Queue } from '../trace/types';
import { capitalise, taskName, type Narrator } from './names';
import { ruleSentence } from './rule';

/** A link in the chain, and the step at which it can be watched. */
export interface Cause {
  text: string;
  step?: number;
  queue?: Queue;
}

const LONGEST_CHAIN = 8;

/** Why the output of a step appeared then: who printed it, why that ran, and who queued whom before. */
export function causesOf(narrator: Narrator, step: number): Cause[] {
  const { recording, words } = narrator;
  const event = eventAt(recording, step);
  if (!event) return [{ text: words.say('cause.untraced') }];
  const printer = taskOf(recording, event.task);
  const time = words.time(event.time);
  if (!printer) return [{ text: words.say('cause.printed', { time, task: 'Node' }), step }];

  const { queue } = printer;
  const lineage = lineageOf(narrator, printer);
  const causes: Cause[] = [
    { text: words.say('cause.printed', { time, task: taskName(narrator, printer) }), step, queue },
    { text: ruleSentence(narrator, printer), step: printer.started?.step, queue },
    ...lineage.slice(1, LONGEST_CHAIN + 1).map((parent, position) => queuedBy(narrator, lineage[position]!, parent)),
  ];
  const hidden = lineage.length - 1 - LONGEST_CHAIN;
  if (hidden > 0) causes.push({ text: words.say('cause.earlier', { count: hidden }) });
  return causes.map((cause) => ({ ...cause, text: capitalise(cause.text) }));
}

function lineageOf({ recording }: Narrator, task: Task): Task[] {
  const lineage = [task];
  for (;;) {
    const { event, step } = lineage.at(-1)!.scheduled;
    const parent = taskOf(recording, event.cause);
    // Only an edited trace file has a cause that comes after its effect.
    if (!parent || parent.scheduled.step >= step) return lineage;
    lineage.push(parent);
  }
}

function queuedBy(narrator: Narrator, task: Task, parent: Task): Cause {
  const { event, step } = task.scheduled;
  const text = narrator.words.say(task.queue === 'poll' ? 'cause.awaited' : 'cause.queued', {
    task: taskName(narrator, task, task.queue === 'pool'),
    parent: taskName(narrator, parent),
    time: narrator.words.time(event.time),
  });
  return { text, step, queue: parent.queue };
}
