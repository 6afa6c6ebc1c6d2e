// The timeline's content: who was busy when.
import type { Recording, Task, Thread } from './recording';
import { clamp, countUpTo } from './search';

/** A stretch of model time. */
export interface Range {
  from: number;
  to: number;
}

export interface Span extends Range {
  task?: Task;
}

export interface Lane {
  kind: 'thread' | 'pool' | 'client';
  id: number;
  /** In order, and not overlapping. */
  spans: Span[];
  /** From when a callback was due until it ran. In order of their ends. */
  delays: Span[];
}

/** A callback that starts this long after it was due was held up, not merely woken. */
export const NOTICEABLE_DELAY = 2e6;
/** A callback that runs this long is shown as blocking. */
export const BLOCKING = 10e6;

const MOST_LANES_OF_A_KIND = 16;
const NARROWEST_VIEW = 1000;
/** Leaves room to see the last callback, however short. */
const END_MARGIN = 1.01;

export function lanesOf(recording: Recording): Lane[] {
  const end = recording.times[recording.lastStep] ?? 0;
  const threads = [...recording.threads.values()].map((thread) => threadLane(recording, thread, end));
  const pool = [...recording.pool.lanes].map(([id, stays]): Lane => {
    const spans = stays.map(({ task }) => ({
      task,
      from: task.jobStarted?.event.time ?? 0,
      to: task.jobEnded?.event.time ?? end,
    }));
    return { kind: 'pool', id, spans, delays: [] };
  });
  const clients = [...recording.clients].map(([id, { connected, finished }]): Lane => {
    return { kind: 'client', id, spans: [{ from: connected.event.time, to: finished?.event.time ?? end }], delays: [] };
  });
  return [threads, pool, clients].flatMap((lanes) => lanes.sort((a, b) => a.id - b.id).slice(0, MOST_LANES_OF_A_KIND));
}

function threadLane({ tasks }: Recording, thread: Thread, end: number): Lane {
  const lane: Lane = { kind: 'thread', id: thread.id, spans: [], delays: [] };
  for (const { event } of thread.turns) {
    if (event.kind !== 'start') continue;
    const task = tasks.get(event.task ?? 0);
    lane.spans.push({ task, from: event.time, to: task?.ended?.event.time ?? thread.ended?.event.time ?? end });
    if (event.due && event.time - event.due >= NOTICEABLE_DELAY)
      lane.delays.push({ task, from: event.due, to: event.time });
  }
  return lane;
}

/** The time worth drawing. A server that is left waiting goes on with Node's housekeeping timers, for half a minute. */
export function wholeRun({ times, lastStep, trace, tasks, clients }: Recording): Range {
  let to = times[lastStep] ?? 0;
  if (trace.end.reason === 'waiting') {
    const learners = [...tasks.values()].filter(
      (task) => task.firstCall ?? task.started?.event.frame ?? task.queue === 'main',
    );
    const ends = [...learners.map((task) => task.ended), ...[...clients.values()].map((client) => client.finished)];
    to = ends.reduce((latest, moment) => Math.max(latest, moment?.event.time ?? 0), 0);
  }
  return { from: 0, to: Math.max(to * END_MARGIN, NARROWEST_VIEW) };
}

/** The spans to draw in a view that is `slots` marks wide: at most one ends in each slot. */
export function visibleSpans(spans: readonly Span[], view: Range, slots: number): Span[] {
  const slot = (view.to - view.from) / slots;
  const visible: Span[] = [];
  let position = countUpTo(spans, view.from - 1, (span) => span.to);
  for (let span = spans[position]; span && span.from <= view.to; span = spans[position]) {
    visible.push(span);
    if (span.to > view.to) break;
    position = countUpTo(spans, span.to + slot, (later) => later.to);
  }
  return visible;
}

/** Scales a view about `anchor`, which keeps its place on the screen. */
export function zoom(view: Range, factor: number, anchor: number, whole: Range): Range {
  const length = view.to - view.from;
  const zoomed = clamp(length / factor, NARROWEST_VIEW, whole.to);
  const from = anchor - ((anchor - view.from) * zoomed) / length;
  return pan({ from, to: from + zoomed }, 0, whole);
}

export function pan(view: Range, by: number, whole: Range): Range {
  const length = view.to - view.from;
  const from = clamp(view.from + by, 0, whole.to - length);
  return { from, to: from + length };
}

/** Centres the view on a time that has left it. */
export function follow(view: Range, time: number, whole: Range): Range {
  return time >= view.from && time <= view.to ? view : pan(view, time - (view.from + view.to) / 2, whole);
}

/** Round times for an axis with about `count` labels. */
export function ticks({ from, to }: Range, count: number): number[] {
  const rough = (to - from) / count;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const gap = magnitude * ([1, 2, 5].find((multiple) => multiple * magnitude >= rough) ?? 10);
  const first = Math.ceil(from / gap);
  return Array.from({ length: Math.floor(to / gap) - first + 1 }, (_, position) => (first + position) * gap);
}
