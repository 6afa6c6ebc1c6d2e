// Every message between the page and the worker. The worker has one job at a time.
import type { Stream } from '../trace/types.js';
import type { BadOption, FailureKind, Progress, Settings } from './api.js';

/** A gzipped WebAssembly module, by its path in dist/. */
export interface WasmFile {
  path: string;
  size: number;
}

/** The names that the build gave to the engine's files. */
export interface EngineFiles {
  worker: string;
  engine: WasmFile;
  typescript: WasmFile;
}

/** engine.Request in Go. */
export interface EngineRequest {
  filename: string;
  source: string;
  options: Settings;
}

export type Work =
  | { type: 'run'; request: EngineRequest }
  | { type: 'explore'; request: EngineRequest & { tolerance?: number; maxRuns?: number } };

export type ToWorker =
  /** Asks for `ready`, once all that a file of this name needs has been loaded. */
  { type: 'prepare'; base: string; files: EngineFiles; filename: string } | Work | { type: 'stop-search' };

export type Failure = { type: 'failed'; kind: FailureKind; message: string; badOption?: BadOption };

// JSON crosses as text, which is much quicker to parse than objects are to clone.
export type FromWorker =
  | ({ type: 'progress' } & Progress)
  | { type: 'ready' }
  /** The run is not stuck. If `more`, another such message is due soon. */
  | { type: 'alive'; more: boolean }
  | { type: 'output'; stream: Stream; text: string }
  /** `json` is a trace.Chunk. */
  | { type: 'chunk'; json: string }
  | { type: 'searched'; runs: number; orders: number }
  /** `json` is a report, or a trace without its frames and events. A `bloated` worker holds memory it cannot give back. */
  | { type: 'done'; json: string; bloated: boolean }
  | Failure;
