import { LoopscopeError, type ExploreOptions, type RunOptions, type RunResult } from './api.js';
import type { Interruption } from './collector.js';
import { connectRelay, connectWorker, type Connection } from './connection.js';
import { engineFiles } from './files.js';
import { runJob, searchJob, type Job, type Settle } from './job.js';
import type { Failure, FromWorker } from './protocol.js';
import type { Report } from './report.js';

export const DEFAULT_TIME_LIMIT_MS = 20_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How long a search may take to stop by itself. Starting a new worker would cost about as much. */
const SEARCH_GRACE_MS = 500;

/** The share of its time limit that a run may spend in one built-in, such as a regular expression. */
const STUCK_SHARE = 0.45;

const timeLimitOf = (job: Job): number => Math.min(job.options.timeLimit ?? DEFAULT_TIME_LIMIT_MS, LONGEST_TIMER_MS);
const isSearch = (job: Job | undefined): boolean => job?.work.type === 'explore';

/**
 * Does jobs one after another in one worker, and replaces the worker when it has to be killed.
 * Runs go ahead of searches: a search in progress gives way, and starts again afterwards.
 */
export class Runner {
  private readonly base: URL;
  private readonly waiting: Job[] = [];
  private running?: Job;
  /** Set once the running search has been asked to stop: for good, or to give way. */
  private stopping?: Interruption | 'giving-way';
  /** The job that the worker was asked to get ready for. It may have been stopped since. */
  private preparing?: Job;
  private connection?: Connection;
  private relayed = false;
  private backstop?: ReturnType<typeof setTimeout>;
  private stuck?: ReturnType<typeof setTimeout>;

  /** `base` is the URL of dist/, or of a file at its top. */
  constructor(base: string | URL) {
    this.base = new URL('.', base);
  }

  run(source: string, options: RunOptions = {}): Promise<RunResult> {
    return this.submit((settle) => runJob(source, options, settle));
  }

  explore(source: string, options: ExploreOptions = {}): Promise<Report> {
    return this.submit((settle) => searchJob(source, options, settle));
  }

  private submit<T>(create: (settle: Settle<T>) => Job): Promise<T> {
    const settled = new AbortController();
    return new Promise<T>((...settle) => {
      const job = create(settle);
      const { signal } = job.options;
      if (signal?.aborted) return job.interrupt('stopped');
      signal?.addEventListener('abort', () => this.stop(job, 'stopped'), { signal: settled.signal });
      this.waiting.push(job);
      if (!isSearch(job) && isSearch(this.running) && !this.stopping) this.askSearchToStop('giving-way');
      this.advance();
    }).finally(() => settled.abort());
  }

  private next(): Job | undefined {
    return this.waiting.find((job) => !isSearch(job)) ?? this.waiting[0];
  }

  private advance(): void {
    const next = this.next();
    if (!next || this.running || this.preparing) return;
    this.preparing = next;
    const receive = (message: FromWorker): void => this.receive(message);
    try {
      this.connection ??= this.relayed
        ? connectRelay(this.base, receive)
        : connectWorker(new URL(engineFiles.worker, this.base), receive);
    } catch (error) {
      return this.fail({ type: 'failed', kind: 'blocked', message: String(error) });
    }
    const { filename } = next.work.request;
    this.connection.send({ type: 'prepare', base: this.base.href, files: engineFiles, filename });
  }

  private receive(message: FromWorker): void {
    const job = this.running;
    switch (message.type) {
      case 'progress':
        clearTimeout(this.stuck);
        if (job && !this.stopping) this.armBackstop(job);
        for (const { options } of job ? [job] : this.waiting) {
          options.onProgress?.({ loaded: message.loaded, total: message.total });
        }
        return;
      case 'alive':
        clearTimeout(this.stuck);
        if (!job || !message.more) return;
        this.stuck = setTimeout(() => this.stop(job, 'real-time'), timeLimitOf(job) * STUCK_SHARE);
        return;
      case 'ready':
        return this.start();
      case 'done':
        return this.conclude(() => job?.finish(message.json), message.bloated);
      case 'failed':
        return this.fail(message);
      default:
        job?.receive(message);
    }
  }

  private start(): void {
    const job = this.preparing;
    this.preparing = undefined;
    if (!job || job !== this.next()) return this.advance();
    this.withdraw(job);
    this.running = job;
    this.armBackstop(job);
    this.connection?.send(job.work);
    job.options.onStart?.();
  }

  // WebAssembly cannot be preempted, so nothing inside the worker can end a long built-in.
  private armBackstop(job: Job): void {
    clearTimeout(this.backstop);
    this.backstop = setTimeout(() => this.stop(job, 'real-time'), timeLimitOf(job));
  }

  private stop(job: Job, why: Interruption): void {
    if (this.withdraw(job)) job.interrupt(why);
    else if (job === this.running && isSearch(job)) this.askSearchToStop(why);
    else if (job === this.running) this.conclude(() => job.interrupt(why), true);
  }

  // A search listens between its runs, and then reports what it has found.
  private askSearchToStop(why: Interruption | 'giving-way'): void {
    this.stopping = why;
    this.connection?.send({ type: 'stop-search' });
    clearTimeout(this.backstop);
    this.backstop = setTimeout(() => this.conclude(() => this.running?.interrupt('stopped'), true), SEARCH_GRACE_MS);
  }

  private withdraw(job: Job): boolean {
    const position = this.waiting.indexOf(job);
    if (position >= 0) this.waiting.splice(position, 1);
    return position >= 0;
  }

  private fail({ kind, message, badOption }: Failure): void {
    const job = this.running ?? this.preparing;
    if (kind === 'crash' && this.running && message.includes('out of memory')) {
      return this.conclude(() => job?.interrupt('memory'), true);
    }
    const mayLackCors = kind === 'download' && !this.running && !this.relayed && this.base.origin !== location.origin;
    if (kind === 'download') this.relayed = mayLackCors;
    this.conclude(() => {
      if (!job || mayLackCors) return;
      this.withdraw(job);
      job.reject(new LoopscopeError(kind, message, badOption));
    }, kind !== 'option');
  }

  /** Ends the worker's present job by `settle`, and goes on to the next, with a new worker if `discard`. */
  private conclude(settle: () => void, discard: boolean): void {
    if (this.running && this.stopping === 'giving-way') this.waiting.unshift(this.running);
    else settle();
    clearTimeout(this.stuck);
    clearTimeout(this.backstop);
    this.running = this.preparing = this.stopping = undefined;
    if (discard) {
      this.connection?.close();
      this.connection = undefined;
    }
    this.advance();
  }
}
