import type { Queue, Trace, TraceEvent } from '../trace/types';
import { outputLines, type Printed } from './output';
import type { Client, Handle, Moment, Pool, Recording, Stay, Task, Thread } from './recording';

/** Reads a trace once, in time and memory proportional to its length. */
export function indexTrace(trace: Trace, printed: Printed = {}): Recording {
  const index = new Indexer();
  const lastStep = trace.events.length + 1;
  const times = new Float64Array(lastStep + 1);
  trace.events.forEach((event, position) => {
    times[position + 1] = Math.max(times[position]!, event.time);
    index.add({ step: position + 1, event });
  });
  times[lastStep] = Math.max(times[lastStep - 1]!, trace.end.time);
  for (const thread of index.threads.values()) orderQueues(thread);

  const { tasks, threads, handles, pool, clients } = index;
  const lines = outputLines(trace, printed);
  const quiet = quietSteps(trace.events);
  const stepsOf = (kind: string): number[] => trace.events.flatMap((event, i) => (event.kind === kind ? i + 1 : []));
  const stops = {
    callback: stepsOf('start'),
    phase: stepsOf('phase').filter((step) => !quiet[step]),
    line: lines.map((line) => line.step),
  };
  return { trace, lastStep, tasks, threads, handles, pool, clients, lines, times, stops, quiet };
}

class Indexer {
  readonly tasks = new Map<number, Task>();
  readonly threads = new Map<number, Thread>([[0, newThread(0)]]);
  readonly handles = new Map<number, Handle>();
  readonly clients = new Map<number, Client>();
  readonly pool: Pool = { waiting: [], lanes: new Map() };
  private readonly stays = new Map<Task, Stay>();

  add(moment: Moment): void {
    const { event } = moment;
    const thread = obtain(this.threads, event.thread ?? 0, newThread);
    if (this.showsStack(event)) thread.positions.push(moment);
    switch (event.kind) {
      case 'phase':
        thread.phases.push(moment);
        break;
      case 'wait':
      case 'wake':
        thread.polls.push(moment);
        break;
      case 'thread-start':
        thread.started = moment;
        break;
      case 'thread-end':
        thread.ended = moment;
        break;
      case 'pool':
        this.pool.opened = moment;
        break;
      case 'client':
        if (event.state === 'closed') this.client(moment).finished = moment;
        else this.client(moment);
        break;
      case 'handle':
        this.handle(event).states.push(moment);
        this.handle(event).refs.push(moment);
        break;
      case 'schedule':
        this.schedule(moment, thread);
        break;
      default:
        if (event.kind === 'ref' && event.handle) this.handle(event).refs.push(moment);
        this.advanceTask(moment, thread);
    }
  }

  private showsStack({ kind, frame, queue, cause }: TraceEvent): boolean {
    if (!frame || kind !== 'schedule') return Boolean(frame) && stackKinds.has(kind);
    // Work that Node queues by itself inherits its frame from the task before. A promise job has
    // the frame of its `then`, which in a callback may have been called long ago.
    const running = this.tasks.get(cause ?? 0);
    return running?.queue === 'main' || (queue !== 'microtask' && frame !== running?.scheduled.event.frame);
  }

  private schedule(scheduled: Moment, thread: Thread): void {
    const { task: id = 0, queue = 'main' } = scheduled.event;
    const task: Task = { id, queue, scheduled };
    this.tasks.set(id, task);
    this.move(task, scheduled.step, queue === 'pool' ? this.pool.waiting : thread.queues[queue]);
  }

  private advanceTask(moment: Moment, thread: Thread): void {
    const { event, step } = moment;
    const task = this.tasks.get(event.task ?? 0);
    if (!task) return;
    switch (event.kind) {
      case 'cancel':
        this.move(task, step);
        break;
      case 'ref':
        (task.refs ??= []).push(moment);
        break;
      case 'start':
        task.started = moment;
        thread.turns.push(moment);
        this.move(task, step);
        break;
      case 'call':
        task.firstCall ??= moment;
        break;
      case 'end':
        task.ended = moment;
        thread.turns.push(moment);
        break;
      case 'job-start':
        task.jobStarted = moment;
        this.move(
          task,
          step,
          obtain(this.pool.lanes, event.lane ?? 1, () => []),
        );
        break;
      case 'job-end':
        task.jobEnded = moment;
        this.move(task, step, thread.queues.poll);
    }
  }

  /** Ends a task's present stay, and begins one in `place` if that is given. */
  private move(task: Task, step: number, place?: Stay[]): void {
    const present = this.stays.get(task);
    if (present) present.until = step;
    this.stays.delete(task);
    if (!place) return;
    const stay = { task, from: step, until: Infinity };
    place.push(stay);
    this.stays.set(task, stay);
  }

  private handle({ handle = 0, thread = 0 }: TraceEvent): Handle {
    return obtain(this.handles, handle, (id) => ({ id, thread, states: [], refs: [] }));
  }

  private client(moment: Moment): Client {
    return obtain(this.clients, moment.event.count ?? 0, () => ({ connected: moment }));
  }
}

const stackKinds = new Set(['start', 'call', 'output', 'busy', 'cancel', 'refusal']);

function obtain<T>(map: Map<number, T>, id: number, create: (id: number) => T): T {
  if (!map.has(id)) map.set(id, create(id));
  return map.get(id)!;
}

function newThread(id: number): Thread {
  const queues: Record<Queue, Stay[]> = {
    main: [],
    tick: [],
    microtask: [],
    timer: [],
    immediate: [],
    pool: [],
    poll: [],
    pending: [],
    close: [],
    process: [],
  };
  return { id, phases: [], turns: [], positions: [], polls: [], queues };
}

/** The trace format says how each queue lists its tasks. */
function orderQueues({ queues }: Thread): void {
  const rank = ({ task, from }: Stay): number => (task.scheduled.event.front ? -from : from);
  for (const stays of Object.values(queues)) stays.sort((a, b) => rank(a) - rank(b));
  queues.timer.sort((a, b) => (a.task.scheduled.event.due ?? 0) - (b.task.scheduled.event.due ?? 0));
  queues.close.sort((a, b) => b.from - a.from);
}

function quietSteps(events: readonly TraceEvent[]): Uint8Array {
  const quiet = new Uint8Array(events.length + 2);
  const open = new Map<number, number[]>();
  const close = (thread: number): void => open.get(thread)?.forEach((step) => (quiet[step] = 1));
  events.forEach((event, position) => {
    const thread = event.thread ?? 0;
    if (event.kind === 'phase') {
      close(thread);
      open.set(thread, [position + 1]);
    } else if (event.kind === 'wake' || (event.kind === 'wait' && !blocks(event))) {
      open.get(thread)?.push(position + 1);
    } else {
      open.delete(thread);
    }
  });
  for (const thread of open.keys()) close(thread);
  return quiet;
}

/** Whether a call of the poller may put the thread to sleep. */
export function blocks({ why, duration }: TraceEvent): boolean {
  return why === 'io' || (why === 'timer' && Boolean(duration));
}
