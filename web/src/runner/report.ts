// The result of a search for orders, as engine/explore writes it. Durations are nanoseconds.

/**
 * - `guaranteed`: one order, which follows from the rules whatever the timing.
 * - `margin`: one order, unless the machine stalls for longer than `margin`.
 * - `values`: no callbacks race, but the program uses the clock or random numbers.
 * - `racy`: several orders.
 * - `unknown`: the search stopped before it could tell.
 */
export type Verdict = 'guaranteed' | 'margin' | 'values' | 'racy' | 'unknown';

export interface Report {
  /** False if the search hit a bound or was stopped, so that there may be more orders. */
  complete: boolean;
  /** The first is what a run with no schedule gives. There is none if the search had to be killed. */
  outcomes: Outcome[];
  verdict: Verdict;
  margin?: number;
  dependsOn?: 'random' | 'clock';
  tolerance: number;
  runs: number;
}

export interface Outcome {
  stdout: string;
  exitCode: number;
  /** Pass it to `run` to replay this order. */
  schedule: string;
  /** The lines of `stdout`, from 0, that do not keep their place in every order. */
  racing: number[];
  /** The line at which it parts from the order most like it, or -1. */
  first: number;
  /** The deciding step of its trace. */
  step: number;
  /** What must be held up for it. */
  decisions: Decision[];
  /** The English wording of `decisions` and `first`. */
  when?: string;
}

export interface Decision {
  kind: 'timer-start' | 'timer-due' | 'result-ready' | 'job-late' | 'thread-late';
  gap: number;
  subject?: Party;
  rival?: Party;
  beforeLoop?: boolean;
}

/** A side in a race: the call that scheduled it. */
export interface Party {
  api: string;
  line?: number;
}
