// What goes on outside the JavaScript thread.
import type { VNode } from 'preact';
import { handleLabel } from '../explain/names';
import { waitSentence } from '../explain/sentence';
import { blocks } from '../playback/indexer';
import type { Recording, Thread } from '../playback/recording';
import { latest } from '../playback/search';
import { runningAt } from '../playback/snapshot';
import { Panel, Rich } from './basics';
import { Chip, Chips, fit, More } from './chip';
import type { Scene } from './scene';

interface Props {
  scene: Scene;
  rows?: number;
}

/** Which of these panels a program ever needs. A wait of a millisecond for `setTimeout(f, 0)` is no reason for one. */
export function panelsUsed({ handles, pool, threads }: Recording): Record<'poller' | 'pool' | 'workers', boolean> {
  const sleeps = threads.get(0)!.polls.some(({ event }) => blocks(event) && (event.duration ?? Infinity) > 1e6);
  return { poller: sleeps || handles.size > 0, pool: Boolean(pool.opened), workers: threads.size > 1 };
}

export function PollerView({ scene, rows = 3 }: Props): VNode {
  const { snapshot, words } = scene;
  const { poll, handles, alive } = snapshot;
  const watched = fit(handles, rows - Number(alive.jobs > 0));
  return (
    <Panel title={words.say('poller.title')} class="poller">
      <p class={poll?.asleep ? 'poller-wait' : 'faint'}>
        <Rich
          text={poll?.asleep ? waitSentence(words, poll.wait) : words.say(poll ? 'poller.awake' : 'poller.outside')}
        />
      </p>
      <div class="rows">
        {alive.jobs > 0 && (
          <div class="chip" data-queue="pool">
            <span class="chip-name">{words.say('poller.pool')}</span>
          </div>
        )}
        {watched.map(({ id, event, keepsAlive }) => (
          <div key={id} class="chip" data-queue="poll">
            <span class="chip-name">{handleLabel(words, event)}</span>
            <span class="chip-note">
              {words.say(`state.${event.state ?? 'idle'}`)}
              {!keepsAlive && event.state !== 'idle' && ' unref'}
            </span>
          </div>
        ))}
        <More scene={scene} count={handles.total - watched.length} />
      </div>
    </Panel>
  );
}

const MOST_THREADS = 8;

export function PoolView({ scene, rows = 3 }: Props): VNode {
  const { snapshot, words } = scene;
  const { size, working, waiting } = snapshot.pool;
  const lanes = Array.from({ length: Math.min(size, MOST_THREADS) }, (_, position) => position + 1);
  return (
    <Panel
      title={words.say('pool.title')}
      class="pool"
      aside={<span class="faint">{`${working.size} / ${size}`}</span>}
    >
      <div class="pool-parts">
        <div class="rows pool-threads">
          {lanes.map((lane) => {
            const task = working.get(lane);
            return (
              <div key={lane} class="slot">
                <span class="slot-name">{lane}</span>
                {task ? <Chip scene={scene} task={task} /> : <span class="vacant">{words.say('pool.idle')}</span>}
              </div>
            );
          })}
          <More scene={scene} count={size - lanes.length} />
        </div>
        <div class="rows pool-queue">
          <span class="faint">{`${words.say('pool.queue')}: ${waiting.total}`}</span>
          <Chips scene={scene} tasks={waiting} rows={rows} />
        </div>
      </div>
    </Panel>
  );
}

export function WorkersView({ scene, rows = 4 }: Props): VNode {
  const workers = [...scene.recording.threads.values()].slice(1);
  const shown = fit({ items: workers, total: workers.length }, rows);
  return (
    <Panel title={scene.words.say('workers.title')} class="workers">
      <div class="rows">
        {shown.map((thread) => (
          <div key={thread.id} class="slot">
            <span class="slot-name">{thread.id}</span>
            <span class="vacant">{workerStatus(scene, thread)}</span>
          </div>
        ))}
        <More scene={scene} count={workers.length - shown.length} />
      </div>
    </Panel>
  );
}

function workerStatus({ recording, snapshot: { step }, words }: Scene, thread: Thread): string {
  if (step < (thread.started?.step ?? 0)) return words.say('workers.unborn');
  if (step >= (thread.ended?.step ?? Infinity)) return words.say('workers.ended');
  const phase = words.say(`phase.${latest(thread.phases, step)?.event.phase ?? 'main'}`);
  return `${phase} · ${words.say(runningAt(recording, thread, step) ? 'state.active' : 'state.idle')}`;
}

const aliveKinds = { timers: 'timer', immediates: 'immediate', jobs: 'pool', handles: 'poll' } as const;

/** What keeps the loop alive, in one line. */
export function AliveView({ scene: { snapshot, words } }: Props): VNode {
  const kinds = (Object.keys(aliveKinds) as (keyof typeof aliveKinds)[]).filter((kind) => snapshot.alive[kind] > 0);
  return (
    <div class="alive">
      <span class="panel-title">{words.say('alive.title')}</span>
      {kinds.map((kind) => (
        <span
          class="count"
          data-queue={aliveKinds[kind]}
        >{`${words.say(`alive.${kind}`)}: ${snapshot.alive[kind]}`}</span>
      ))}
      {kinds.length === 0 && <span class="faint">{words.say('alive.nothing')}</span>}
    </div>
  );
}
