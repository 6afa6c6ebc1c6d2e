import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { pressKey, seekTime, type Playback, type StepUnit } from '../playback/playback';
import { LoopView } from '../views/loop';
import { useMotion } from '../views/motion';
import { AliveView, panelsUsed, PollerView, PoolView, WorkersView } from '../views/outside';
import { QueueView, StackView } from '../views/queues';
import { useAutoplay, useSize, type Scene } from '../views/scene';
import { TimelineView } from '../views/timeline';
import { SentenceView, Transport } from '../views/transport';

const ROW_HEIGHT = 24;
const MOST_PHASE_ROWS = 4;
/** What the titles, borders and hub of the loop, and those of the three lists beside it, take of their height. */
const LOOP_TRIM = 160;
const LISTS_TRIM = 130;

interface StageProps {
  scene: Scene;
  playback: Playback;
  onChange(playback: Playback): void;
}

/** Everything that shows one step of a run, and the controls that choose the step. */
export function Stage({ scene, playback, onChange }: StageProps): VNode {
  const { recording, words } = scene;
  const [unit, setUnit] = useState<StepUnit>('event');
  const [thread, { height }] = useSize<HTMLDivElement>();
  const chips = useMotion<HTMLElement>(playback.step);
  const used = useMemo(() => panelsUsed(recording), [recording]);
  const unused = (['poller', 'pool', 'workers'] as const).filter((panel) => !used[panel]);
  // A narrow page scrolls, and its panels take their height from their content.
  const rowsIn = (room: number): number =>
    matchMedia('(max-width: 999px)').matches ? 3 : Math.max(2, Math.floor(room / ROW_HEIGHT));
  const listRows = rowsIn((height - LISTS_TRIM) / 3);

  useAutoplay(playback, onChange);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const next = isOurs(event) && pressKey(playback, unit, event);
      if (!next) return;
      event.preventDefault();
      onChange(next);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [playback, unit, onChange]);

  return (
    <section class="stage-area" ref={chips} aria-label={words.say('play.controls')}>
      <div class="narration">
        <Transport words={words} playback={playback} unit={unit} onChange={onChange} onUnit={setUnit} />
        <SentenceView scene={scene} />
      </div>
      <div class="thread" ref={thread}>
        <div class="lists">
          <StackView scene={scene} rows={Math.max(listRows, 3)} />
          <QueueView scene={scene} queue="tick" rows={listRows} />
          <QueueView scene={scene} queue="microtask" rows={listRows} />
        </div>
        <LoopView scene={scene} rows={Math.min(rowsIn((height - LOOP_TRIM) / 2), MOST_PHASE_ROWS)} />
      </div>
      <div class="strip">
        <AliveView scene={scene} />
        {unused.length > 0 && (
          <span class="folded faint">
            {words.say('panel.unused', { panels: unused.map((panel) => words.say(`${panel}.title`)).join(' · ') })}
          </span>
        )}
      </div>
      {unused.length < 3 && (
        <div class="outside" data-tall={used.pool || recording.handles.size > 0 || undefined}>
          {used.poller && <PollerView scene={scene} />}
          {used.pool && <PoolView scene={scene} />}
          {used.workers && <WorkersView scene={scene} />}
        </div>
      )}
      <TimelineView scene={scene} onSeekTime={(time) => onChange(seekTime(playback, time))} />
    </section>
  );
}

/** Keys belong to playback unless the focused control has a use for them. */
function isOurs(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.closest('select, dialog')) return false;
  return event.key !== ' ' || !target.matches('button, a, [type=checkbox]');
}
