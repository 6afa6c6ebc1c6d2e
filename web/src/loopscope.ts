// dist/loopscope.js: the engine as a module for any page.
import type { RunOptions, RunResult } from './runner/api.js';
import { Runner } from './runner/runner.js';

export * from './runner/api.js';
export type * from './trace/types.js';

const runner = new Runner(import.meta.url);

/**
 * Runs a Node.js program in a worker. The first call downloads the engine.
 * It rejects with a `LoopscopeError` only when there is no result at all.
 */
export function run(source: string, options?: RunOptions): Promise<RunResult> {
  return runner.run(source, options);
}
