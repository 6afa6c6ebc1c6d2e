import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { apiName, taskName, type Narrator } from '../explain/names';
import { plain, type Words } from '../i18n/words';
import { BLOCKING, follow, lanesOf, pan, ticks, visibleSpans, wholeRun, zoom } from '../playback/lanes';
import type { Lane, Range, Span } from '../playback/lanes';
import type { Recording } from '../playback/recording';
import { clamp } from '../playback/search';
import { IconButton, Panel } from './basics';
import { useSize, type Scene } from './scene';

const SLOT_WIDTH = 3;
const TICK_WIDTH = 70;
const LABELLED_WIDTH = 44;
const ZOOM_STEP = 2;

/** The part of a recording that the user zoomed to, and the time of the step that was shown then. */
interface Zoomed {
  recording: Recording;
  range: Range;
  time: number;
}

/** Lanes of threads, pool threads and clients over time. Dragging seeks; Ctrl and the wheel zoom. */
export function TimelineView({ scene, onSeekTime }: { scene: Scene; onSeekTime(time: number): void }): VNode {
  const { recording, snapshot, words } = scene;
  const { time } = snapshot;
  const [track, { width }] = useSize<HTMLDivElement>();
  const [zoomed, setZoomed] = useState<Zoomed>();
  const lanes = useMemo(() => lanesOf(recording), [recording]);
  const whole = useMemo(() => wholeRun(recording), [recording]);
  const view = viewOf(zoomed?.recording === recording ? zoomed : undefined, time, whole);
  const { from, to } = view;

  const show = (range: Range): void => setZoomed({ recording, range, time });
  const timeAt = ({ clientX }: MouseEvent): number =>
    from + clamp((clientX - track.current!.getBoundingClientRect().left) / width, 0, 1) * (to - from);
  function onPointer(event: PointerEvent): void {
    if (event.type === 'pointerdown' && event.button === 0) track.current?.setPointerCapture(event.pointerId);
    if (!track.current?.hasPointerCapture(event.pointerId)) return;
    // The nearest step may lie out of sight, and the view must not slide away under the pointer.
    setZoomed({ recording, range: view, time: NaN });
    onSeekTime(timeAt(event));
  }
  function onWheel(event: WheelEvent): void {
    if (event.ctrlKey || event.metaKey) show(zoom(view, 2 ** (-event.deltaY / 200), timeAt(event), whole));
    else if (event.deltaX) show(pan(view, (event.deltaX / width) * (to - from), whole));
    else return;
    event.preventDefault();
  }

  // Stepping moves only the cursor, so the ticks and lanes are kept between steps.
  const drawn = useMemo(
    () => (
      <>
        {ticks({ from, to }, Math.max(width / TICK_WIDTH, 2)).map((tick) => (
          <span class="tick" style={{ left: percent(tick, { from, to }) }}>
            {((to - tick) / (to - from)) * width > LABELLED_WIDTH && words.time(tick, 4)}
          </span>
        ))}
        {lanes.map((lane) => (
          <LaneView narrator={{ recording, words }} lane={lane} view={{ from, to }} width={width} />
        ))}
      </>
    ),
    [lanes, recording, words, from, to, width],
  );
  const zoomButton = (icon: 'plus' | 'minus' | 'fit', label: string, factor: number): VNode => (
    <IconButton icon={icon} label={label} onClick={() => show(zoom(view, factor, clamp(time, from, to), whole))} />
  );
  return (
    <Panel
      title={words.say('timeline.title')}
      class="timeline"
      aside={
        <>
          <span class="legend legend-blocking">{words.say('timeline.blocking')}</span>
          <span class="legend legend-late">{words.say('timeline.late')}</span>
          <span class="zoom">
            {zoomButton('plus', words.say('timeline.zoomIn'), ZOOM_STEP)}
            {zoomButton('minus', words.say('timeline.zoomOut'), 1 / ZOOM_STEP)}
            {zoomButton('fit', words.say('timeline.fit'), 0)}
          </span>
        </>
      }
    >
      <div class="lanes" tabIndex={0} role="group" aria-label={words.say('timeline.title')}>
        <div class="lane-names">
          {lanes.map((lane) => (
            <div class="lane" data-delays={lane.delays.length > 0 || undefined}>
              {laneName(words, lane)}
            </div>
          ))}
        </div>
        <div
          class="track"
          ref={track}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onPointerUp={() => show(view)}
          onWheel={onWheel}
        >
          {drawn}
          <div class="cursor" style={{ left: percent(Math.min(time, whole.to), view) }} />
        </div>
      </div>
    </Panel>
  );
}

function viewOf(zoomed: Zoomed | undefined, time: number, whole: Range): Range {
  if (!zoomed) return whole;
  return zoomed.time === time || Number.isNaN(zoomed.time) ? zoomed.range : follow(zoomed.range, time, whole);
}

function laneName(words: Words, { kind, id }: Lane): string {
  return words.say(kind === 'thread' && id === 0 ? 'lane.main' : `lane.${kind}`, { id });
}

function percent(time: number, { from, to }: Range): string {
  return `${((time - from) / (to - from)) * 100}%`;
}

interface LaneProps {
  narrator: Narrator;
  lane: Lane;
  view: Range;
  width: number;
}

function LaneView({ narrator, lane, view, width }: LaneProps): VNode {
  const { words } = narrator;
  const slots = Math.max(width / SLOT_WIDTH, 1);

  function bar(span: Span, name: string, label: string): VNode {
    const from = Math.max(span.from, view.from);
    const share = (Math.min(span.to, view.to) - from) / (view.to - view.from);
    const owner = span.task ? `${plain(taskName(narrator, span.task, lane.kind === 'pool'))}\n` : '';
    return (
      <div
        class={name}
        data-queue={span.task?.queue ?? 'poll'}
        style={{ left: percent(from, view), width: `${share * 100}%` }}
        title={owner + label}
      >
        {share * width >= LABELLED_WIDTH && <span>{label}</span>}
      </div>
    );
  }

  return (
    <div class="lane" data-lane={lane.kind} data-delays={lane.delays.length > 0 || undefined}>
      {visibleSpans(lane.spans, view, slots).map((span) => {
        const length = span.to - span.from;
        const label = span.task && span.task.queue !== 'main' ? ` ${apiName(words, span.task)}` : '';
        return bar(
          span,
          lane.kind === 'thread' && length >= BLOCKING ? 'span blocking' : 'span',
          words.time(length) + label,
        );
      })}
      {visibleSpans(lane.delays, view, slots).map((span) =>
        bar(span, 'delay', words.say('timeline.lateBy', { duration: words.time(span.to - span.from) })),
      )}
    </div>
  );
}
