// dist/loopscope.js: the engine as a module for any page.
import type { ExploreOptions, RunOptions, RunResult } from './runner/api.js';
import type { Report } from './runner/report.js';
import { Runner } from './runner/runner.js';

export * from './runner/api.js';
export type * from './runner/report.js';
export type * from './trace/types.js';

const runner = new Runner(import.meta.url);

/**
 * Runs a Node.js program in a worker. The first call downloads the engine.
 * It rejects with a `LoopscopeError` only when there is no result at all.
 */
export function run(source: string, options?: RunOptions): Promise<RunResult> {
  return runner.run(source, options);
}

/** Finds every order in which a program can print. It gives way to calls of `run`. */
export function explore(source: string, options?: ExploreOptions): Promise<Report> {
  return runner.explore(source, options);
}
