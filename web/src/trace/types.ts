// The trace as JSON. engine/trace defines it, and says which fields each kind of event uses.
// Times are nanoseconds. A field that is zero, false or empty is left out.

export const TRACE_VERSION = 1;

export type LoopPhase = 'timers' | 'pending' | 'idle' | 'poll' | 'check' | 'close';
export type Phase = 'main' | LoopPhase | 'exit';
export type Queue =
  'main' | 'tick' | 'microtask' | 'timer' | 'immediate' | 'pool' | 'poll' | 'pending' | 'close' | 'process';
export type Why = 'timer' | 'io' | 'immediate' | 'pending' | 'closing' | 'nothing-alive' | 'startup';
export type HandleState = 'idle' | 'listening' | 'connecting' | 'active' | 'closing' | 'closed';
export type Stream = 'stdout' | 'stderr';
export type Reason = 'done' | 'exit' | 'uncaught' | 'syntax-error' | 'unsettled-await' | 'waiting' | 'limit';
export type Limit =
  'steps' | 'real-time' | 'memory' | 'output' | 'source' | 'handles' | 'workers' | 'files' | 'stopped';
export type Runaway = 'tick-queue' | 'microtask-queue' | 'immediates' | 'interval' | 'timers' | 'io' | 'loop' | 'calls';
export type EventKind =
  | 'phase'
  | 'schedule'
  | 'cancel'
  | 'ref'
  | 'start'
  | 'end'
  | 'call'
  | 'busy'
  | 'output'
  | 'wait'
  | 'wake'
  | 'job-start'
  | 'job-end'
  | 'pool'
  | 'handle'
  | 'thread-start'
  | 'thread-end'
  | 'client'
  | 'refusal'
  | 'race';

export interface TraceEvent {
  kind: EventKind;
  time: number;
  thread?: number;
  phase?: Phase;
  iteration?: number;
  task?: number;
  queue?: Queue;
  api?: string;
  op?: string;
  name?: string;
  frame?: number;
  cause?: number;
  blocker?: number;
  delay?: number;
  due?: number;
  duration?: number;
  why?: Why;
  count?: number;
  lane?: number;
  handle?: number;
  state?: HandleState;
  stream?: Stream;
  text?: string;
  again?: boolean;
  front?: boolean;
  hidden?: boolean;
  repeat?: boolean;
  threw?: boolean;
  unref?: boolean;
}

/** A position in the learner's code. `file` is absent for the main program. */
export interface Place {
  file?: string;
  line: number;
  column?: number;
}

/** The top of a call stack. Frame n is `frames[n - 1]`. */
export interface Frame extends Place {
  parent?: number;
  name?: string;
}

export interface Program {
  filename: string;
  source: string;
}

/** The settings in force, after defaults and the program's own comment. */
export interface TraceOptions {
  node: number;
  nodeVersion: string;
  libuv: string;
  phases: LoopPhase[];
  poolSize: number;
  clock: string;
  cpuScale: number;
  maxSteps: number;
  schedule?: string;
}

export interface End {
  reason: Reason;
  exitCode: number;
  time: number;
  message?: string;
  limit?: Limit;
  runaway?: Runaway;
  at?: Place;
  starved?: { queue: Queue; at: Place };
}

export interface Trace {
  version: number;
  program: Program;
  options: TraceOptions;
  frames: Frame[];
  events: TraceEvent[];
  /** How many events were left out after the trace reached its length limit. */
  dropped?: number;
  end: End;
}
