import { indexTrace } from '../../playback/indexer';
import { open, type Playback } from '../../playback/playback';
import type { Progress, RunResult } from '../../runner/api';
import type { Outcome } from '../../runner/report';
import { Runner } from '../../runner/runner';
import type { Sketch } from '../../share/sketch';
import type { Exhibit } from '../contract';
import type { Caret, DrawEditor } from '../editor';
import { asWritten, checkOptions, sketchOf } from './options';
import { Orders } from './orders';
import { blamePolicy } from './policy';
import { recordedResult } from './recorded';

declare const EDITOR_FILE: string;

export type Status =
  | { state: 'idle' | 'running' }
  | { state: 'loading'; progress?: Progress }
  | { state: 'failed'; error: unknown; source: string };

export interface Shown {
  sketch: Sketch;
  result: RunResult;
  /** It was played from a file, so the engine may not have been downloaded. */
  isRecorded: boolean;
  playback: Playback;
  /** How the reader's prediction was right. */
  praise?: 'right' | 'alsoRight';
  /** The step whose causes to show at first. */
  asked?: number;
}

export interface State {
  status: Status;
  shown?: Shown;
  /** The result is kept from the reader, who is to guess it. */
  predicting: boolean;
  editor?: { draw: DrawEditor; caret?: Caret };
  editorFailed?: boolean;
}

interface Wish {
  predicting?: boolean;
  traceUrl?: string;
  outcome?: Outcome;
}

/** One worker and one download serve every example on the page. */
let sharedRunner: Runner | undefined;

/** What one example is doing, apart from how that is drawn. */
export class Example {
  state: State = { status: { state: 'idle' }, predicting: false };
  private current?: AbortController;
  private readonly runner: Runner;
  readonly orders: Orders;

  constructor(
    readonly exhibit: Exhibit,
    private readonly onChange: () => void,
  ) {
    this.runner = sharedRunner ??= new Runner(exhibit.base);
    this.orders = new Orders(exhibit, this.runner);
  }

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }

  edit(source: string): void {
    this.exhibit.source = source;
    this.onChange();
  }

  /** Puts the editor in place of the listing. With a `caret`, it takes the focus. */
  async openEditor(caret?: Caret): Promise<void> {
    try {
      const draw = await this.exhibit.load<DrawEditor>(EDITOR_FILE);
      this.update({ editor: { draw, caret }, editorFailed: false });
    } catch {
      this.update({ editorFailed: true });
    }
  }

  reset(): void {
    this.abandon();
    this.exhibit.source = this.exhibit.original;
    this.update({ status: { state: 'idle' }, shown: undefined });
    if (this.exhibit.option('mode') === 'predict') this.start(true);
  }

  /** Runs for the reader: from the recorded trace if there is one, and with any failure shown in place. */
  start(predicting: boolean): void {
    this.run({ predicting, traceUrl: this.exhibit.option('trace') }).catch(() => undefined);
  }

  /** Runs one of the program's orders, and stops at the step that decides it. */
  play(outcome: Outcome): void {
    this.run({ outcome }).catch(() => undefined);
  }

  async run({ predicting = false, traceUrl, outcome }: Wish = {}): Promise<RunResult> {
    this.abandon();
    const run = (this.current = new AbortController());
    const sketch = sketchOf(this.exhibit);
    const { source, filename, settings } = sketch;
    if (outcome) settings.schedule = outcome.schedule;
    const report = (change: Partial<State>): unknown => this.current === run && this.update(change);
    report({ status: { state: 'loading' }, predicting });
    try {
      checkOptions(this.exhibit);
      const recorded =
        traceUrl && source === this.exhibit.original && (await recordedResult(traceUrl, source, run.signal));
      const result =
        recorded ||
        (await this.runner.run(source, {
          ...settings,
          filename,
          signal: run.signal,
          onProgress: (progress) => report({ status: { state: 'loading', progress } }),
          onStart: () => report({ status: { state: 'running' } }),
        }));
      if (this.current !== run) return result;
      report({
        status: { state: 'idle' },
        shown: {
          sketch,
          result,
          isRecorded: Boolean(recorded),
          playback: open(indexTrace(result.trace, result), outcome?.step),
        },
      });
      this.exhibit.announce('loopscope-run', { source, ...result });
      return result;
    } catch (thrown) {
      const error = blamePolicy(asWritten(thrown, this.exhibit), this.exhibit.base);
      report({ status: { state: 'failed', error, source }, shown: undefined });
      throw error;
    }
  }

  /** Ends the run in progress, and shows what it did. */
  stop(): void {
    this.current?.abort();
  }

  /** Ends the run in progress, and drops its result. */
  abandon(): void {
    this.stop();
    this.current = undefined;
  }
}
