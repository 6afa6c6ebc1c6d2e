import { NOTICEABLE_DELAY } from '../playback/lanes';
import { taskOf, type Task } from '../playback/recording';
import { waitingAt } from '../playback/snapshot';
import { isKey, taskName, type Narrator } from './names';

/** Why a task ran when it did. This words what the trace shows; it predicts nothing. */
export function ruleSentence(narrator: Narrator, task: Task): string {
  const { recording, words } = narrator;
  const { started, scheduled, queue } = task;
  if (queue === 'tick' && taskOf(recording, scheduled.event.cause)?.queue === 'microtask') {
    return words.say('rule.tickAfterMicrotasks');
  }
  const hiddenWork = `hidden.${scheduled.event.api}`;
  if (queue === 'microtask' && scheduled.event.hidden)
    return words.say(isKey(hiddenWork) ? hiddenWork : 'hidden.other');
  if (queue === 'microtask' && started) {
    const ticks = recording.threads.get(started.event.thread ?? 0)?.queues.tick ?? [];
    if (waitingAt(ticks, started.step).total > 0) return words.say('rule.microtaskBeforeTicks');
  }
  return delaySentence(narrator, task) ?? words.say(`rule.${queue}`, { due: words.time(scheduled.event.due ?? 0) });
}

function delaySentence(narrator: Narrator, { started, queue }: Task): string | undefined {
  const { recording, words } = narrator;
  const blocker = taskOf(recording, started?.event.blocker);
  if (!started || !blocker) return undefined;
  const { time, due = 0 } = started.event;
  if (time - due < NOTICEABLE_DELAY) return undefined;
  return words.say(queue === 'timer' ? 'step.lateTimer' : 'step.lateResult', {
    due: words.time(due),
    blocker: taskName(narrator, blocker),
    until: words.time(blocker.ended?.event.time ?? time),
  });
}
