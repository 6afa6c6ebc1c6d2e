import { useEffect, useState } from 'preact/hooks';
import type { Report } from '../runner/report';
import type { Runner } from '../runner/runner';
import type { Sketch } from '../share/sketch';
import type { Trace } from '../trace/types';

/** A search for orders: going on until it has a report. */
export interface Search {
  report?: Report;
  cancel(): void;
}

/** Whether a run says enough about its program for a search to mean anything. */
export function isWorthSearching({ end, options }: Trace): boolean {
  return end.reason !== 'limit' && end.reason !== 'syntax-error' && options.clock !== 'wall';
}

/**
 * Searches for the orders of a program that has run. Playing another of its schedules keeps the
 * result. A search that fails gives nothing, since the run itself is still good.
 */
export function useSearch(runner: Pick<Runner, 'explore'>, sketch: Sketch | undefined): Search | undefined {
  const { source, filename, settings: { node, poolSize, cpuScale, maxSteps } = {} } = sketch ?? {};
  const subject = JSON.stringify([source, filename, node, poolSize, cpuScale, maxSteps]);
  const [search, setSearch] = useState<Search & { subject: string }>();

  useEffect(() => {
    if (source === undefined) return undefined;
    const stop = new AbortController();
    const started = { subject, cancel: () => stop.abort() };
    const settle = (result: typeof search): void => setSearch((now) => (now === started ? result : now));
    setSearch(started);
    runner.explore(source, { filename, node, poolSize, cpuScale, maxSteps, signal: stop.signal }).then(
      (report) => settle({ ...started, report }),
      () => settle(undefined),
    );
    return started.cancel;
  }, [runner, subject]);

  return search?.subject === subject ? search : undefined;
}
