import type { VNode } from 'preact';
import { fullName, shortName, taskName } from '../explain/names';
import { plain } from '../i18n/words';
import { originOf, type Task } from '../playback/recording';
import { isReferenced, type Excerpt } from '../playback/snapshot';
import type { Scene } from './scene';

/** A task, in the colour and shape of its queue. Chips take no key: reusing an element is quicker than making one. */
export function Chip({ scene, task }: { scene: Scene; task: Task }): VNode {
  const { recording, snapshot, words } = scene;
  const { hidden, cause, due } = task.scheduled.event;
  const origin = task.queue === 'main' ? undefined : originOf(recording, task);
  const isWaitingTimer = task.queue === 'timer' && snapshot.running !== task;
  // A chip has room for one note.
  const note =
    (!isReferenced(task, snapshot.step) && 'unref') ||
    (hidden && words.say('chip.hidden')) ||
    (isWaitingTimer && words.time(due ?? 0, 0));
  return (
    <div
      class="chip"
      data-queue={task.queue}
      data-task={task.id}
      data-cause={cause}
      data-hidden={hidden || undefined}
      title={[plain(taskName(scene, task)), fullName(scene, task)].filter(Boolean).join('\n')}
    >
      <span class="chip-name">{shortName(scene, task)}</span>
      <span class="chip-note">{note}</span>
      {origin && <span class="chip-line">:{origin.line}</span>}
    </div>
  );
}

/** The front of a queue, in at most `rows` rows. */
export function Chips({ scene, tasks, rows }: { scene: Scene; tasks: Excerpt<Task>; rows: number }): VNode {
  const shown = fit(tasks, rows);
  return (
    <div class="rows">
      {shown.map((task) => (
        <Chip scene={scene} task={task} />
      ))}
      <More scene={scene} count={tasks.total - shown.length} />
    </div>
  );
}

/** The items that fit, leaving a row for the count of the rest. */
export function fit<T>({ items, total }: Excerpt<T>, rows: number): T[] {
  return items.slice(0, total > rows ? Math.max(rows - 1, 1) : rows);
}

export function More({ scene, count }: { scene: Scene; count: number }): VNode | null {
  return count > 0 ? <div class="more">{scene.words.say('list.more', { count })}</div> : null;
}
