// A trace, indexed once so that any step can be looked up without replaying the steps before it.
// Step n is the moment after the first n events. One more step after them shows how the run ended.
import type { Frame, Queue, Trace, TraceEvent } from '../trace/types';
import type { OutputLine } from './output';

/** An event with its position. */
export interface Moment {
  step: number;
  event: TraceEvent;
}

export interface Task {
  id: number;
  queue: Queue;
  scheduled: Moment;
  started?: Moment;
  /** The first function of the learner's that it called. */
  firstCall?: Moment;
  ended?: Moment;
  jobStarted?: Moment;
  jobEnded?: Moment;
  /** Calls of ref and unref. */
  refs?: Moment[];
}

/** A task's time in one place: it is there from step `from` until just before `until`. */
export interface Stay {
  task: Task;
  from: number;
  until: number;
}

export interface Thread {
  id: number;
  started?: Moment;
  ended?: Moment;
  phases: Moment[];
  /** Starts and ends of tasks. */
  turns: Moment[];
  /** Events that show the call stack. */
  positions: Moment[];
  /** Calls of the poller, and its returns. */
  polls: Moment[];
  /** Every stay in each queue, in the order in which the queue lists them. */
  queues: Record<Queue, Stay[]>;
}

export interface Handle {
  id: number;
  thread: number;
  states: Moment[];
  refs: Moment[];
}

export interface Pool {
  opened?: Moment;
  waiting: Stay[];
  /** The jobs of each pool thread that had any, by its number. */
  lanes: Map<number, Stay[]>;
}

export interface Client {
  connected: Moment;
  finished?: Moment;
}

export interface Recording {
  trace: Trace;
  lastStep: number;
  tasks: Map<number, Task>;
  /** Thread 0, the main one, is always there. */
  threads: Map<number, Thread>;
  handles: Map<number, Handle>;
  pool: Pool;
  clients: Map<number, Client>;
  lines: OutputLine[];
  /** The time at each step. It never goes back, though the clocks of two threads may differ. */
  times: Float64Array;
  /** The steps that stepping by each unit stops at. */
  stops: Record<'callback' | 'phase' | 'line', number[]>;
  /** Marks the steps of phases in which nothing happens. */
  quiet: Uint8Array;
}

export function eventAt({ trace }: Recording, step: number): TraceEvent | undefined {
  return trace.events[step - 1];
}

export function taskOf({ tasks }: Recording, id: number | undefined): Task | undefined {
  return id ? tasks.get(id) : undefined;
}

export function frameOf({ trace }: Recording, id: number | undefined): Frame | undefined {
  return id ? trace.frames[id - 1] : undefined;
}

/** Where the learner's code asked for a task. */
export function originOf(recording: Recording, task: Task): Frame | undefined {
  return frameOf(recording, task.scheduled.event.frame);
}
