import { useCallback, useRef, useState } from 'preact/hooks';
import { indexTrace } from '../playback/indexer';
import type { Recording } from '../playback/recording';
import type { Progress, RunOptions } from '../runner/api';
import { DEFAULT_TIME_LIMIT_MS, Runner } from '../runner/runner';
import type { Sketch } from '../share/sketch';

export const runner = new Runner(document.baseURI);

/** A sketch to run, and how to show the result. */
export interface Order extends Sketch {
  /** The step to show. The default is the end. */
  step?: number;
  timeLimit?: number;
}

export type Activity =
  | { state: 'idle' }
  | { state: 'loading'; progress?: Progress }
  | { state: 'running'; tail: string }
  | { state: 'failed'; error: unknown; order: Order };

export interface Runs {
  activity: Activity;
  /** Starts a run in place of the one in progress. */
  start(order: Order): void;
  /** Ends the run in progress, and shows what it did. */
  stop(): void;
  /** Ends the run in progress, and drops its result. */
  abandon(): void;
}

const TAIL_LENGTH = 2000;
const LONGER = 4;

export async function record(
  { source, filename, settings, timeLimit }: Order,
  options: RunOptions,
): Promise<Recording> {
  const result = await runner.run(source, { ...settings, filename, timeLimit, ...options });
  return indexTrace(result.trace, result);
}

/** The same run with more room, if a budget is what ended it. */
export function longerOrder(order: Order, { trace: { end, options } }: Recording): Order | undefined {
  if (end.limit !== 'steps' && end.limit !== 'real-time') return undefined;
  const maxSteps = end.limit === 'steps' ? options.maxSteps * LONGER : order.settings.maxSteps;
  const timeLimit = (order.timeLimit ?? DEFAULT_TIME_LIMIT_MS) * LONGER;
  return { ...order, step: undefined, timeLimit, settings: { ...order.settings, maxSteps } };
}

export function useRuns(onResult: (order: Order, recording: Recording) => void): Runs {
  const [activity, setActivity] = useState<Activity>({ state: 'idle' });
  const current = useRef<AbortController>(null);

  const abandon = useCallback(() => {
    current.current?.abort();
    current.current = null;
    setActivity({ state: 'idle' });
  }, []);

  async function start(order: Order): Promise<void> {
    abandon();
    const run = (current.current = new AbortController());
    let tail = '';
    let frame = 0;
    const showTail = (): void => {
      frame = 0;
      if (current.current === run) setActivity({ state: 'running', tail });
    };
    setActivity({ state: 'loading' });
    try {
      const recording = await record(order, {
        signal: run.signal,
        onProgress: (progress) => setActivity({ state: 'loading', progress }),
        onStart: showTail,
        onOutput(text) {
          tail = (tail + text).slice(-TAIL_LENGTH);
          frame ||= requestAnimationFrame(showTail);
        },
      });
      if (current.current !== run) return;
      abandon();
      onResult(order, recording);
    } catch (error) {
      if (current.current !== run) return;
      abandon();
      setActivity({ state: 'failed', error, order });
    }
  }

  return { activity, start, abandon, stop: () => current.current?.abort() };
}
