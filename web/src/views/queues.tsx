import type { VNode } from 'preact';
import { Panel } from './basics';
import { Chip, Chips, fit, More } from './chip';
import type { Scene } from './scene';

interface Props {
  scene: Scene;
  rows?: number;
}

/** The calls in progress, innermost on top, above the task that they belong to. */
export function StackView({ scene, rows = 4 }: Props): VNode {
  const { snapshot, words } = scene;
  const { running, stack } = snapshot;
  const frames = fit(stack, rows - 1);
  return (
    <Panel title={words.say('stack.title')} class="stack">
      <div class="rows">
        {frames.map((frame) => (
          <div class="frame">
            <span class="chip-name">
              {frame.name ?? words.say(running?.queue === 'main' && !frame.parent ? 'stack.top' : 'stack.anonymous')}
            </span>
            <span class="chip-line">{`${frame.file ?? ''}:${frame.line}`}</span>
          </div>
        ))}
        <More scene={scene} count={stack.total - frames.length} />
        {running ? <Chip scene={scene} task={running} /> : <div class="faint">{words.say('list.empty')}</div>}
      </div>
    </Panel>
  );
}

/** One of the two queues that run between the loop's callbacks. */
export function QueueView({ scene, queue, rows = 4 }: Props & { queue: 'tick' | 'microtask' }): VNode {
  const { snapshot, words } = scene;
  const tasks = snapshot.queues[queue];
  return (
    <Panel
      title={words.say(`queue.${queue}`)}
      class={`queue queue-${queue}`}
      aside={
        <span class="count" data-queue={queue}>
          {tasks.total}
        </span>
      }
    >
      {tasks.total ? (
        <Chips scene={scene} tasks={tasks} rows={rows} />
      ) : (
        <div class="faint">{words.say('list.empty')}</div>
      )}
    </Panel>
  );
}
