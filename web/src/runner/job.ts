import type { CommonOptions, ExploreOptions, LoopscopeError, RunOptions, RunResult } from './api.js';
import { Collector, type Interruption } from './collector.js';
import type { EngineRequest, FromWorker, Work } from './protocol.js';
import type { Report } from './report.js';

/** Something for the worker to do, and what to make of its answers. */
export interface Job {
  work: Work;
  options: CommonOptions;
  receive(message: FromWorker): void;
  finish(json: string): void;
  /** Settles the job without the worker's last word. */
  interrupt(why: Interruption): void;
  reject(error: LoopscopeError): void;
}

export type Settle<T> = [resolve: (result: T) => void, reject: (error: LoopscopeError) => void];

function requestOf(source: string, options: RunOptions): EngineRequest {
  const { filename = 'main.js', node, poolSize, maxSteps, cpuScale, schedule } = options;
  return { filename, source, options: { node, poolSize, maxSteps, cpuScale, schedule } };
}

export function runJob(source: string, options: RunOptions, [resolve, reject]: Settle<RunResult>): Job {
  const request = requestOf(source, options);
  const collector = new Collector({ filename: request.filename, source });
  return {
    work: { type: 'run', request },
    options,
    receive(message) {
      if (message.type === 'chunk') collector.addChunk(message.json);
      if (message.type !== 'output') return;
      collector.addOutput(message.stream, message.text);
      options.onOutput?.(message.text, message.stream);
    },
    finish: (json) => resolve(collector.finish(json)),
    interrupt: (why) => resolve(collector.interrupt(why)),
    reject,
  };
}

export function searchJob(source: string, options: ExploreOptions, [resolve, reject]: Settle<Report>): Job {
  const { tolerance, maxRuns } = options;
  return {
    work: { type: 'explore', request: { ...requestOf(source, options), tolerance, maxRuns } },
    options,
    receive(message) {
      if (message.type === 'searched') options.onSearch?.({ runs: message.runs, orders: message.orders });
    },
    finish: (json) => resolve(JSON.parse(json)),
    interrupt: () => resolve({ complete: false, outcomes: [], verdict: 'unknown', tolerance: 0, runs: 0 }),
    reject,
  };
}
