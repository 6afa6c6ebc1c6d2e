// What every queue, thread and handle holds at one step.
import type { Frame, Phase, Queue, TraceEvent } from '../trace/types';
import { eventAt, frameOf, originOf, taskOf } from './recording';
import type { Handle, Recording, Stay, Task, Thread } from './recording';
import { latest } from './search';

/** The head of a list that may be too long to draw. */
export interface Excerpt<T> {
  items: T[];
  total: number;
}

export interface HandleStatus {
  id: number;
  /** The handle's latest event: its type, address and state. */
  event: TraceEvent;
  keepsAlive: boolean;
}

export interface Snapshot {
  step: number;
  /** Absent at the first step and the last. */
  event?: TraceEvent;
  time: number;
  /** The thread that this step happens on, and that the fields below describe. */
  thread: Thread;
  phase?: Phase;
  iteration: number;
  running?: Task;
  /** Innermost call first. */
  stack: Excerpt<Frame>;
  queues: Record<Queue, Excerpt<Task>>;
  /** The poller's latest call in this phase, and whether the thread is still inside it. */
  poll?: { wait: TraceEvent; asleep: boolean };
  pool: { size: number; waiting: Excerpt<Task>; working: Map<number, Task> };
  handles: Excerpt<HandleStatus>;
  alive: { timers: number; immediates: number; jobs: number; handles: number };
}

const EXCERPT_LENGTH = 12;

export function snapshotAt(recording: Recording, step: number): Snapshot {
  const event = eventAt(recording, step);
  const thread = recording.threads.get(event?.thread ?? 0)!;
  const phase = latest(thread.phases, step);
  const running = step < recording.lastStep ? runningAt(recording, thread, step) : undefined;
  const queues = Object.fromEntries(
    Object.entries(thread.queues).map(([queue, stays]) => [queue, waitingAt(stays, step)]),
  ) as Snapshot['queues'];
  const pool = poolAt(recording, step);
  const handles = handlesAt(recording, thread, step);
  const referenced = (queue: Queue): number =>
    queues[queue].total -
    waitingAt(everUnreferenced(thread.queues[queue]), step, (task) => !isReferenced(task, step)).total;
  const ownJob = (task: Task): boolean => task.queue === 'pool' && (task.scheduled.event.thread ?? 0) === thread.id;
  return {
    step,
    event,
    time: recording.times[step] ?? 0,
    thread,
    phase: phase?.event.phase,
    iteration: phase?.event.iteration ?? 0,
    running,
    stack: stackAt(recording, thread, running, step),
    queues,
    poll: pollAt(thread, phase?.step ?? 0, step),
    pool,
    handles: { items: handles.slice(0, EXCERPT_LENGTH), total: handles.length },
    alive: {
      timers: referenced('timer'),
      immediates: referenced('immediate'),
      jobs:
        waitingAt(recording.pool.waiting, step, ownJob).total +
        [...pool.working.values()].filter(ownJob).length +
        waitingAt(thread.queues.poll, step, ownJob).total,
      handles: handles.filter((handle) => handle.keepsAlive).length,
    },
  };
}

// One pass over at most a trace's worth of number pairs takes well under a millisecond, and
// unlike stored copies of the queues it needs no memory that grows with their length.
export function waitingAt(stays: readonly Stay[], step: number, counts?: (task: Task) => boolean): Excerpt<Task> {
  const excerpt: Excerpt<Task> = { items: [], total: 0 };
  for (const stay of stays) {
    if (stay.from > step || stay.until <= step || (counts && !counts(stay.task))) continue;
    if (excerpt.total++ < EXCERPT_LENGTH) excerpt.items.push(stay.task);
  }
  return excerpt;
}

export function runningAt(recording: Recording, thread: Thread, step: number): Task | undefined {
  const turn = latest(thread.turns, step)?.event;
  return turn?.kind === 'start' ? taskOf(recording, turn.task) : undefined;
}

export function isReferenced(task: Task, step: number): boolean {
  return !((task.refs && latest(task.refs, step)) ?? task.scheduled).event.unref;
}

const unreferencedStays = new WeakMap<readonly Stay[], Stay[]>();

// Few tasks are ever unref'd, and asking each waiting one at every step would double a snapshot's time.
function everUnreferenced(stays: readonly Stay[]): Stay[] {
  const found = unreferencedStays.get(stays) ?? stays.filter(({ task }) => task.refs || task.scheduled.event.unref);
  unreferencedStays.set(stays, found);
  return found;
}

function stackAt(recording: Recording, thread: Thread, running: Task | undefined, step: number): Excerpt<Frame> {
  const stack: Excerpt<Frame> = { items: [], total: 0 };
  const position = latest(thread.positions, step);
  if (!running?.started || !position || position.step < running.started.step) return stack;
  for (let frame = frameOf(recording, position.event.frame); frame; frame = frameOf(recording, frame.parent)) {
    if (stack.total++ < EXCERPT_LENGTH) stack.items.push(frame);
  }
  return stack;
}

function pollAt(thread: Thread, phaseStep: number, step: number): Snapshot['poll'] {
  const last = latest(thread.polls, step);
  if (!last || last.step < phaseStep) return undefined;
  if (last.event.kind === 'wait') return { wait: last.event, asleep: true };
  const wait = latest(thread.polls, last.step - 1)?.event;
  return wait && { wait, asleep: false };
}

function poolAt({ pool }: Recording, step: number): Snapshot['pool'] {
  const working = new Map<number, Task>();
  for (const [lane, stays] of pool.lanes) {
    const [task] = waitingAt(stays, step).items;
    if (task) working.set(lane, task);
  }
  return { size: pool.opened?.event.count ?? 0, waiting: waitingAt(pool.waiting, step), working };
}

function handlesAt({ handles }: Recording, thread: Thread, step: number): HandleStatus[] {
  const open: HandleStatus[] = [];
  for (const handle of handles.values()) {
    const status = handle.thread === thread.id && handleAt(handle, step);
    if (status) open.push(status);
  }
  return open;
}

function handleAt({ id, states, refs }: Handle, step: number): HandleStatus | undefined {
  const event = latest(states, step)?.event;
  if (!event || event.state === 'closed') return undefined;
  return { id, event, keepsAlive: event.state !== 'idle' && !latest(refs, step)?.event.unref };
}

/** The lines of the main program to mark: the one that is running, and the one that scheduled what runs. */
export function markedLines(recording: Recording, snapshot: Snapshot): { running?: number; origin?: number } {
  const line = (frame: Frame | undefined): number | undefined => (frame?.file ? undefined : frame?.line);
  const task = snapshot.running ?? taskOf(recording, snapshot.event?.task);
  return { running: line(snapshot.stack.items[0]), origin: task && line(originOf(recording, task)) };
}
