// What the loader (dist/embed.js) and the player, which it fetches at the first click, know of each other.
import type { Language } from '../i18n/words';
import type { RunResult } from '../runner/api';

/** The event, on its own script element, by which a lazily loaded part hands over its export. It needs no global. */
export const PART_READY = 'loopscope-part';

/** The message, `{ type, height }`, by which embed.html tells the page around it how tall it is. Sent alone, it asks. */
export const FRAME_HEIGHT = 'loopscope-height';

export interface Look {
  language: Language;
  theme: 'light' | 'dark';
}

/** One example of an article. */
export interface Exhibit {
  /** The URL of a file at the top of dist/. */
  base: string;
  /** The code as the article has it. */
  original: string;
  /** The code as the reader has it. */
  source: string;
  option(name: string): string | undefined;
  announce(type: 'loopscope-run' | 'loopscope-predict', detail: object): void;
  load<Export>(file: string): Promise<Export>;
  /** Gives the place back to the article's own block. */
  close(): void;
}

export interface Player {
  /** Does what the example's mode asks for when the reader opens it. */
  begin(): void;
  run(): Promise<RunResult>;
  show(look: Look): void;
  edit(source: string): void;
  dispose(): void;
}

export type Mount = (container: HTMLElement, exhibit: Exhibit, look: Look) => Player;
