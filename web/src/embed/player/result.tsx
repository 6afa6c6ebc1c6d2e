import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { endSentence } from '../../explain/ending';
import { outcomeOf, racingFlags } from '../../explain/orders';
import { seek, seekTime, type Playback, type StepUnit } from '../../playback/playback';
import { IconButton, Panel, Rich } from '../../views/basics';
import { LoopView } from '../../views/loop';
import { useMotion } from '../../views/motion';
import { OrderBadge, OrdersView } from '../../views/orders';
import { CausesView, OutputView } from '../../views/output';
import { PollerView, PoolView, WorkersView } from '../../views/outside';
import { QueueView, StackView } from '../../views/queues';
import { useAutoplay, type Scene } from '../../views/scene';
import { isWorthSearching, useSearch } from '../../views/search';
import { TimelineView } from '../../views/timeline';
import { SentenceView, Transport } from '../../views/transport';
import { extraPanels } from '../panels';
import type { Example, Shown } from './example';

interface ResultProps {
  example: Example;
  shown: Shown;
  scene: Scene;
  unit: StepUnit;
  onUnit(unit: StepUnit): void;
  onChange(playback: Playback): void;
}

/** A finished run: its output, and the loop at any step. Nothing above the controls changes size while stepping. */
export function Result({ example, shown, scene, unit, onUnit, onChange }: ResultProps): VNode {
  const { playback, praise } = shown;
  const { recording, words } = scene;
  const { say } = words;
  const { end } = recording.trace;
  const [picked, setPicked] = useState(shown.asked);
  const chips = useMotion<HTMLDivElement>(playback.step);
  const extra = useMemo(() => extraPanels(recording), [recording]);
  const goTo = (step: number): void => onChange(seek(playback, step));
  useAutoplay(playback, onChange);

  const { sketch, isRecorded } = shown;
  const isFresh = sketch.source === example.exhibit.source;
  const [showsOrders, setShowsOrders] = useState(false);
  const [isAsked, setAsked] = useState(false);
  // A badge alone is no reason to download the engine.
  const maySearch = !isRecorded || isAsked || example.orders.known(sketch.source);
  const isSearchable = isFresh && isWorthSearching(recording.trace);
  const search = useSearch(example.orders, isSearchable && maySearch ? sketch : undefined);
  const report = search?.report;
  const flags = useMemo(() => report && racingFlags(words, report, recording), [words, report, recording]);

  function pick(step: number): void {
    setPicked(step);
    goTo(step);
  }

  const aside = (
    <>
      {!isFresh && <span class="stale">{say('run.stale')}</span>}
      {search && <OrderBadge words={words} search={search} onOpen={() => setShowsOrders(!showsOrders)} />}
      {isSearchable && !maySearch && (
        <button type="button" class="badge" onClick={() => setAsked(true)}>
          {say('embed.askOrders')}
        </button>
      )}
      {end.exitCode !== 0 && <span class="faint">{say('run.exitCode', { code: String(end.exitCode) })}</span>}
    </>
  );
  return (
    <div class="result" ref={chips}>
      {praise && (
        <p class="notice" data-tone="good" role="alert">
          {say(`predict.${praise}`)}
        </p>
      )}
      <Panel title={say('output.title')} class="output" aside={aside}>
        <OutputView scene={scene} flags={flags} onPick={pick} />
        {end.reason === 'limit' && (
          <p class="notice" data-tone="bad">
            <span>
              <Rich text={endSentence(words, recording.trace)} />
            </span>
          </p>
        )}
      </Panel>
      {showsOrders && report && (
        <Panel
          title={say('orders.title')}
          class="orders"
          aside={<IconButton icon="close" label={say('action.close')} onClick={() => setShowsOrders(false)} />}
        >
          <OrdersView
            words={words}
            report={report}
            current={outcomeOf(report, recording)}
            onPlay={(outcome) => example.play(outcome)}
          />
        </Panel>
      )}
      {picked !== undefined && (
        <Panel
          title={say('cause.title')}
          class="why"
          aside={<IconButton icon="close" label={say('action.close')} onClick={() => setPicked(undefined)} />}
        >
          <CausesView scene={scene} step={picked} onSeek={goTo} />
        </Panel>
      )}
      {end.reason !== 'syntax-error' && (
        <>
          <Transport words={words} playback={playback} unit={unit} onChange={onChange} onUnit={onUnit} />
          <SentenceView scene={scene} />
          <div class="lists">
            <StackView scene={scene} rows={3} />
            <QueueView scene={scene} queue="tick" rows={3} />
            <QueueView scene={scene} queue="microtask" rows={3} />
          </div>
          <LoopView scene={scene} rows={2} />
          {extra.outside && (
            <div class="columns">
              {extra.poller && <PollerView scene={scene} />}
              {extra.pool && <PoolView scene={scene} />}
              {extra.workers && <WorkersView scene={scene} />}
            </div>
          )}
          {extra.timeline && <TimelineView scene={scene} onSeekTime={(time) => onChange(seekTime(playback, time))} />}
        </>
      )}
    </div>
  );
}
