import type { Stream, Trace } from '../trace/types.js';

/** A run's settings. One that is left out comes from the program's `// @loopscope` comment, or is the default. */
export interface Settings {
  node?: number;
  poolSize?: number;
  maxSteps?: number;
  cpuScale?: number;
  schedule?: string;
}

/** Bytes of the engine downloaded so far. */
export interface Progress {
  loaded: number;
  total: number;
}

export interface CommonOptions extends Omit<Settings, 'schedule'> {
  /** The extension decides the language and module format, as in Node. The default is main.js. */
  filename?: string;
  /** Stops the work. The result then holds what was printed so far, with exit code 124, or what was found. */
  signal?: AbortSignal;
  /** Real milliseconds after which the work is stopped, not counting downloads. The default is 20,000. */
  timeLimit?: number;
  onProgress?: (progress: Progress) => void;
  /** Called when the engine is ready and takes up this program. */
  onStart?: () => void;
}

export interface RunOptions extends CommonOptions, Settings {
  onOutput?: (text: string, stream: Stream) => void;
}

export interface ExploreOptions extends CommonOptions {
  /** Milliseconds for which the machine may stall. */
  tolerance?: number;
  maxRuns?: number;
  /** Called now and then, with how far the search has come. */
  onSearch?: (soFar: { runs: number; orders: number }) => void;
}

export interface RunResult {
  stdout: string;
  stderr: string;
  exitCode: number;
  trace: Trace;
}

/** A setting that is unknown or out of range. `line` is that of the program's comment, if it stands there. */
export interface BadOption {
  option: string;
  value: string;
  valid: string;
  unknown?: boolean;
  line?: number;
}

/**
 * - `download`: the engine could not be fetched. Running again tries again.
 * - `blocked`: the browser or the page's policy forbids workers or WebAssembly.
 * - `option`: see `badOption`.
 * - `crash`: the engine failed. The next run gets a new one.
 */
export type FailureKind = 'download' | 'blocked' | 'option' | 'crash';

/** Why there is no result. What a program does wrong is never this: it is told by the result. */
export class LoopscopeError extends Error {
  override readonly name = 'LoopscopeError';

  constructor(
    readonly kind: FailureKind,
    message: string,
    readonly badOption?: BadOption,
  ) {
    super(message);
  }
}
