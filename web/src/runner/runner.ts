import { LoopscopeError, type RunOptions, type RunResult } from './api.js';
import { Collector, type Interruption } from './collector.js';
import { connectRelay, connectWorker, type Connection } from './connection.js';
import { engineFiles } from './files.js';
import type { EngineRequest, Failure, FromWorker } from './protocol.js';

export const DEFAULT_TIME_LIMIT_MS = 20_000;

interface Job {
  request: EngineRequest;
  options: RunOptions;
  collector: Collector;
  resolve(result: RunResult): void;
  reject(error: LoopscopeError): void;
}

/** Runs programs one after another in one worker, and replaces the worker when it has to be killed. */
export class Runner {
  private readonly base: URL;
  private readonly waiting: Job[] = [];
  private running?: Job;
  /** The job that the worker was asked to get ready for. It may have been stopped since. */
  private preparing?: Job;
  private connection?: Connection;
  private relayed = false;
  private backstop?: ReturnType<typeof setTimeout>;

  /** `base` is the URL of dist/, or of a file at its top. */
  constructor(base: string | URL) {
    this.base = new URL('.', base);
  }

  run(source: string, options: RunOptions = {}): Promise<RunResult> {
    const { filename = 'main.js', signal, node, poolSize, maxSteps, cpuScale, schedule } = options;
    const request = { filename, source, options: { node, poolSize, maxSteps, cpuScale, schedule } };
    const settled = new AbortController();
    return new Promise<RunResult>((resolve, reject) => {
      const job: Job = { request, options, collector: new Collector({ filename, source }), resolve, reject };
      this.waiting.push(job);
      signal?.addEventListener('abort', () => this.interrupt(job, 'stopped'), { signal: settled.signal });
      if (signal?.aborted) this.interrupt(job, 'stopped');
      else this.advance();
    }).finally(() => settled.abort());
  }

  private advance(): void {
    const [next] = this.waiting;
    if (!next || this.running || this.preparing) return;
    this.preparing = next;
    const receive = (message: FromWorker): void => this.receive(message);
    try {
      this.connection ??= this.relayed
        ? connectRelay(this.base, receive)
        : connectWorker(new URL(engineFiles.worker, this.base), receive);
    } catch (error) {
      this.fail({ type: 'failed', kind: 'blocked', message: String(error) });
      return;
    }
    this.connection.send({
      type: 'prepare',
      base: this.base.href,
      files: engineFiles,
      filename: next.request.filename,
    });
  }

  private receive(message: FromWorker): void {
    const job = this.running;
    switch (message.type) {
      case 'progress':
        if (job) this.armBackstop(job);
        for (const { options } of job ? [job] : this.waiting) {
          options.onProgress?.({ loaded: message.loaded, total: message.total });
        }
        break;
      case 'ready':
        this.start();
        break;
      case 'output':
        job?.collector.addOutput(message.stream, message.text);
        job?.options.onOutput?.(message.text, message.stream);
        break;
      case 'chunk':
        job?.collector.addChunk(message.json);
        break;
      case 'done':
        job?.resolve(job.collector.finish(message.json));
        this.release(message.bloated);
        break;
      case 'failed':
        this.fail(message);
    }
  }

  private start(): void {
    const job = this.preparing;
    this.preparing = undefined;
    if (!job || job !== this.waiting[0]) return this.advance();
    this.running = this.waiting.shift();
    this.armBackstop(job);
    this.connection?.send({ type: 'run', request: job.request });
    job.options.onStart?.();
  }

  // WebAssembly cannot be preempted, so nothing inside the worker can end a long built-in.
  private armBackstop(job: Job): void {
    clearTimeout(this.backstop);
    const longestTimer = 2 ** 31 - 1;
    const limit = Math.min(job.options.timeLimit ?? DEFAULT_TIME_LIMIT_MS, longestTimer);
    this.backstop = setTimeout(() => this.interrupt(job, 'real-time'), limit);
  }

  private interrupt(job: Job, why: Interruption): void {
    if (job !== this.running && !this.withdraw(job)) return;
    job.resolve(job.collector.interrupt(why));
    if (job === this.running) this.release(true);
  }

  private withdraw(job: Job): boolean {
    const position = this.waiting.indexOf(job);
    if (position >= 0) this.waiting.splice(position, 1);
    return position >= 0;
  }

  private fail({ kind, message, badOption }: Failure): void {
    if (kind === 'crash' && this.running && message.includes('out of memory')) {
      return this.interrupt(this.running, 'memory');
    }
    const mayLackCors = kind === 'download' && !this.running && !this.relayed && this.base.origin !== location.origin;
    if (kind === 'download') this.relayed = mayLackCors;
    const job = this.running ?? this.preparing;
    if (job && !mayLackCors) {
      this.withdraw(job);
      job.reject(new LoopscopeError(kind, message, badOption));
    }
    this.release(kind !== 'option');
  }

  /** Frees the worker for the next job, or discards it so that the next job starts another. */
  private release(discard: boolean): void {
    clearTimeout(this.backstop);
    this.running = this.preparing = undefined;
    if (discard) {
      this.connection?.close();
      this.connection = undefined;
    }
    this.advance();
  }
}
