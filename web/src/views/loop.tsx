import type { VNode } from 'preact';
import type { LoopPhase, Phase, Queue } from '../trace/types';
import { Panel } from './basics';
import { Chips } from './chip';
import type { Scene } from './scene';

const queueOfPhase: Record<LoopPhase, Queue | undefined> = {
  timers: 'timer',
  pending: 'pending',
  idle: undefined,
  poll: 'poll',
  check: 'immediate',
  close: 'close',
};

/** The six phases as a cycle, in the order of the Node that ran, each with what waits in it. */
export function LoopView({ scene, rows = 3 }: { scene: Scene; rows?: number }): VNode {
  const { recording, snapshot, words } = scene;
  const { phases, nodeVersion, libuv, clock } = recording.trace.options;
  const thread = snapshot.thread.id ? ` · ${words.say('lane.thread', { id: snapshot.thread.id })}` : '';
  const current = (phase: Phase): 'step' | undefined => (snapshot.phase === phase ? 'step' : undefined);
  return (
    <Panel
      title={words.say('loop.title') + thread}
      class="loop"
      aside={nodeVersion && <span class="faint">{`Node ${nodeVersion} · libuv ${libuv}`}</span>}
    >
      <div class="ring">
        {phases.map((phase, position) => {
          const queue = queueOfPhase[phase];
          const tasks = queue && snapshot.queues[queue];
          return (
            <div key={phase} class="phase" data-phase={phase} data-queue={queue} aria-current={current(phase)}>
              <div class="phase-name">
                <span class="phase-number">{position + 1}</span>
                {words.say(`phase.${phase}`)}
                {current(phase) && <span class="phase-now">{words.say('loop.now')}</span>}
              </div>
              {tasks?.total ? (
                <Chips scene={scene} tasks={tasks} rows={rows} />
              ) : (
                <div class="faint">{words.say(`about.${phase}`)}</div>
              )}
            </div>
          );
        })}
        <div class="hub">
          <span class="stage" data-phase="main" aria-current={current('main')}>
            {words.say('phase.main')}
          </span>
          <span class="reading iteration">
            <b>{snapshot.iteration}</b> {words.say('loop.iteration')}
          </span>
          <span class="reading clock">
            <b>{words.time(snapshot.time, 2)}</b> {words.say(clock === 'wall' ? 'loop.wallTime' : 'loop.time')}
          </span>
          <span class="stage" data-phase="exit" aria-current={current('exit')}>
            {words.say('phase.exit')}
          </span>
        </div>
      </div>
    </Panel>
  );
}
