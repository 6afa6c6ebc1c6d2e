// dist/embed.d.ts: the types of <loop-scope>.
import type { RunResult } from '../runner/api.js';

export interface LoopScopeElement extends HTMLElement {
  /** The program, with the reader's edits. Setting it is an edit, which Reset undoes. */
  source: string;
  /** Does what a click on the example's button does. */
  open(): Promise<void>;
  /** Goes back to the article's own block. Edits are kept. */
  close(): void;
  /** Runs the program in the engine and shows the result, which is the same as that of the module's `run`. */
  run(): Promise<RunResult>;
}

export type RunEvent = CustomEvent<RunResult & { source: string }>;
export type PredictEvent = CustomEvent<{ correct: boolean }>;

declare global {
  interface HTMLElementTagNameMap {
    'loop-scope': LoopScopeElement;
  }
  interface GlobalEventHandlersEventMap {
    'loopscope-run': RunEvent;
    'loopscope-predict': PredictEvent;
  }
}
